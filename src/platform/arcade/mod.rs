//! What only the arcade games need of the browser: frames, canvases, sprites and music.

pub mod audio_file;
mod audio_graph;
mod audio_player;
pub mod audio_session;
mod canvas;
mod frames;
mod layers;
pub mod pictures;
mod sprites;

pub use audio_player::AudioPlayer;
pub use frames::on_every_frame;
pub use layers::Layers;

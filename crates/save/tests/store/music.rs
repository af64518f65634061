//! The settings of the puzzle's music.

use teratrias_game::sound::KEY_TURNED;
use teratrias_save::{MusicSettings, Storage, StorageError, Volume};

use crate::memory::Memory;
use crate::{SAVE_KEY, clear, json};

fn volume(percent: u8) -> Volume {
    Volume::new(percent).unwrap()
}

#[test]
fn an_old_save_gains_no_field_and_is_as_silent_as_it_was() {
    let cases = [
        (r#"{"muted": true}"#, false),
        (r#"{"volume": 0}"#, false),
        (r#"{"volume": 5}"#, true),
    ];
    for (settings, is_heard) in cases {
        let memory = Memory::default();
        let old = format!(r#"{{"format": 1, "settings": {settings}}}"#);
        memory.set(SAVE_KEY, &old).unwrap();
        let mut tab = memory.tab();
        let save = tab.save();
        assert_eq!(save.music.gain(save.settings) > 0.0, is_heard, "{settings}");
        clear(&mut tab, 1, 10);
        assert_eq!(json(&memory.get(SAVE_KEY).unwrap()).get("music"), None);
    }
}

#[test]
fn at_first_even_music_at_full_scale_is_under_a_chime() {
    let save = Memory::default().tab().save().clone();
    let chime = KEY_TURNED[1].gain * save.settings.volume.gain();
    assert!(save.music.gain(save.settings) < chime);
}

#[test]
fn the_switch_keeps_a_volume_and_lifts_one_of_0() {
    for (percent, wanted) in [(20, 20), (0, 50)] {
        let mut music = MusicSettings {
            volume: volume(percent),
            muted: false,
        };
        music.set_on(false);
        assert!(!music.is_on());
        music.set_on(true);
        assert_eq!((music.is_on(), music.volume), (true, volume(wanted)));
    }
}

#[test]
fn they_merge_between_tabs_outlast_erasing_and_are_imported_only_over_the_defaults() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.tab(), memory.tab());
    memory.refuse(Some(StorageError::Full));
    left.update(|save| save.music.volume = volume(20));
    memory.refuse(None);
    right.update(|save| save.music.muted = true);
    assert!(left.flush());
    left.reset();
    let wanted = MusicSettings {
        volume: volume(20),
        muted: true,
    };
    assert_eq!(memory.tab().save().music, wanted);

    let (mut fresh, mut chosen) = (Memory::default().tab(), Memory::default().tab());
    chosen.update(|save| save.music.volume = volume(80));
    for tab in [&mut fresh, &mut chosen] {
        tab.import(&left.export()).unwrap();
    }
    assert_eq!(fresh.save().music, wanted);
    assert_eq!(chosen.save().music.volume, volume(80));

    left.update(|save| save.music = MusicSettings::default());
    right.sync();
    assert_eq!(right.save().music, MusicSettings::default());
}

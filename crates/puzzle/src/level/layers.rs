//! From rows of signs to a setup.

use serde_json::Value;

use super::members::Members;
use super::{Layer, LevelError, Place};
use crate::{Abilities, Grid, Item, MAX_SIDE, Setup, Size, Terrain};

/// What a sign of the `items` layer stands for.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Nothing,
    Start,
    Item(Item),
}

impl Mark {
    fn from_sign(sign: char) -> Option<Self> {
        match sign {
            '.' => Some(Self::Nothing),
            '@' => Some(Self::Start),
            _ => Item::from_sign(sign).map(Self::Item),
        }
    }
}

pub(super) fn setup(fields: &Members, abilities: Abilities) -> Result<Setup, LevelError> {
    let terrain = grid(fields, Layer::Terrain, Terrain::from_sign)?;
    let marks = grid(fields, Layer::Items, Mark::from_sign)?;

    let mut starts = marks
        .iter()
        .filter(|&(_, mark)| mark == Mark::Start)
        .map(|(cell, _)| cell);
    let start = starts.next().ok_or(LevelError::NoStart)?;
    if let Some(second) = starts.next() {
        return Err(LevelError::SecondStart(second));
    }
    let items = Grid::from_fn(marks.size(), |cell| match marks[cell] {
        Mark::Item(item) => Some(item),
        Mark::Nothing | Mark::Start => None,
    });
    Ok(Setup {
        terrain,
        items,
        start,
        abilities,
    })
}

fn grid<T: Copy>(
    fields: &Members,
    layer: Layer,
    meaning: fn(char) -> Option<T>,
) -> Result<Grid<T>, LevelError> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    for (row, text) in (1..).zip(row_texts(fields, layer)?) {
        let place = Place { layer, row };
        if row > MAX_SIDE.into() {
            return Err(LevelError::TooManyRows(place));
        }
        let values = read_row(text, place, meaning)?;
        let columns = values.len();
        match rows.first().map(Vec::len) {
            _ if columns > MAX_SIDE.into() => return Err(LevelError::TooWide { place, columns }),
            Some(expected) if expected != columns => {
                return Err(LevelError::Ragged {
                    place,
                    columns,
                    expected,
                });
            }
            _ => rows.push(values),
        }
    }
    let size = Size::new(rows.first().map_or(0, Vec::len), rows.len())
        .ok_or(LevelError::NoRows(layer.field()))?;
    Ok(Grid::from_fn(size, |cell| {
        rows[usize::from(cell.y)][usize::from(cell.x)]
    }))
}

/// The rows without the space around them, and without the empty ones.
fn row_texts(fields: &Members, layer: Layer) -> Result<Vec<&str>, LevelError> {
    let field = layer.field();
    let value = fields.get(field)?.ok_or(LevelError::Missing(field))?;
    let rows = value
        .as_array()
        .ok_or_else(|| field.unexpected("a list of rows", value))?;
    rows.iter()
        .filter_map(|row| match row {
            Value::Null => None,
            Value::String(text) => Some(text.trim()).filter(|text| !text.is_empty()).map(Ok),
            _ => Some(Err(field.unexpected("each row as a string", row))),
        })
        .collect()
}

fn read_row<T>(
    text: &str,
    place: Place,
    meaning: fn(char) -> Option<T>,
) -> Result<Vec<T>, LevelError> {
    let known = match place.layer {
        Layer::Terrain => ". # A-H ~ % _ : ^ > v < 1-4 = +",
        Layer::Items => ". @ a-h J B X K F",
    };
    (1..)
        .zip(text.chars())
        .map(|(column, sign)| {
            meaning(sign).ok_or(LevelError::UnknownSign {
                place,
                column,
                sign,
                known,
            })
        })
        .collect()
}

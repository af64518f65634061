//! From rows of signs to a setup.

use serde_json::Value;

use super::members::Members;
use super::{Layer, LevelError, Place};
use crate::{Abilities, Grid, Item, MAX_SIDE, Setup, Size, Terrain};

pub(super) fn setup(fields: &Members, abilities: Abilities) -> Result<Setup, LevelError> {
    let terrain = grid(fields, Layer::Terrain, Terrain::from_sign)?;
    let signs = grid(fields, Layer::Items, |sign| {
        (matches!(sign, '.' | '@') || Item::from_sign(sign).is_some()).then_some(sign)
    })?;
    match signs.cells_with('@')[..] {
        [] => Err(LevelError::NoStart),
        [start] => Ok(Setup {
            terrain,
            items: Grid::from_fn(signs.size(), |cell| Item::from_sign(signs[cell])),
            start,
            abilities,
        }),
        [_, second, ..] => Err(LevelError::SecondStart(second)),
    }
}

fn grid<T: Copy>(
    fields: &Members,
    layer: Layer,
    meaning: fn(char) -> Option<T>,
) -> Result<Grid<T>, LevelError> {
    let known = match layer {
        Layer::Terrain => ". # A-H ~ % _ : ^ > v < 1-4 = +",
        Layer::Items => ". @ a-h J B X K F",
    };
    let mut rows: Vec<Vec<T>> = Vec::new();
    for (row, text) in (1..).zip(row_texts(fields, layer)?) {
        let place = Place { layer, row };
        if row > MAX_SIDE.into() {
            return Err(LevelError::TooManyRows(place));
        }
        let read = |(column, sign)| {
            meaning(sign).ok_or(LevelError::UnknownSign {
                place,
                column,
                sign,
                known,
            })
        };
        let values: Result<Vec<T>, _> = (1..).zip(text.chars()).map(read).collect();
        rows.push(values?);
        let (columns, expected) = (rows[row - 1].len(), rows[0].len());
        if columns > MAX_SIDE.into() {
            return Err(LevelError::TooWide { place, columns });
        }
        if columns != expected {
            return Err(LevelError::Ragged {
                place,
                columns,
                expected,
            });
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

//! The published JSON Schema, held to the reader.

use std::fs;
use std::path::Path;

use boon::{Compiler, Schemas};
use proptest::prelude::*;
use serde_json::{Value, json};
use teratrias_puzzle::{Action, Item, Level, Terrain, arbitrary};

const SCHEMA: &str = include_str!("../../../public/level.schema.json");
const EVERY_FIELD: &str = include_str!("fixtures/level-format-1.json");

fn parse(text: &str) -> Value {
    serde_json::from_str(text).expect("JSON")
}

fn validator() -> impl Fn(&Value) -> Result<(), String> {
    const NAME: &str = "urn:teratrias:level";
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler
        .add_resource(NAME, parse(SCHEMA))
        .expect("a new name");
    let schema = compiler
        .compile(NAME, &mut schemas)
        .expect("a valid schema");
    move |file| {
        schemas
            .validate(file, schema)
            .map_err(|error| format!("{error:#}"))
    }
}

fn small_level_with(field: &str, value: Value) -> Value {
    let mut file = json!({"terrain": ["..A"], "items": ["@a."]});
    file[field] = value;
    file
}

#[test]
fn every_bundled_level_and_the_fixture_satisfy_it() {
    let validate = validator();
    assert_eq!(validate(&parse(EVERY_FIELD)), Ok(()));
    assert_eq!(
        validate(&small_level_with("$schema", json!("level.schema.json"))),
        Ok(())
    );
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels");
    for folder in ["classic", "ex", "daily"] {
        let mut count = 0;
        for entry in fs::read_dir(levels.join(folder)).unwrap() {
            let path = entry.unwrap().path();
            let text = fs::read_to_string(&path).unwrap();
            // A month of daily stages is a level a line.
            for file in serde_json::Deserializer::from_str(&text).into_iter() {
                assert_eq!(validate(&file.unwrap()), Ok(()), "{}", path.display());
                count += 1;
            }
        }
        assert!(count >= 18, "{folder} has {count} levels");
    }
}

#[test]
fn what_the_reader_refuses_or_warns_of_does_not() {
    let validate = validator();
    let faults = [
        ("format", json!(2)),
        ("title", json!("x".repeat(81))),
        ("title", json!({"ko": "가".repeat(81)})),
        ("title", json!({"fr": "Clé"})),
        ("idea", json!(7)),
        ("briefing", json!(["Hello"])),
        ("terrain", json!(null)),
        ("terrain", json!([])),
        ("terrain", json!(["..."])),
        ("terrain", json!(["A".repeat(21)])),
        ("terrain", json!(vec!["..A"; 21])),
        ("items", json!([".a."])),
        ("items", json!(["@.."])),
        ("items", json!(["@a@"])),
        ("items", json!(["@a.", "@.."])),
        ("abilities", json!(["fly"])),
        ("decoy", json!([1])),
        ("par", json!(-1)),
        ("budget", json!(2.5)),
        ("solution", json!("rgt")),
        ("ideas", json!([7])),
        ("author", json!("me")),
    ];
    for (field, value) in faults {
        let file = small_level_with(field, value);
        assert!(validate(&file).is_err(), "{file}");
        let reading = Level::read(file.to_string().as_bytes());
        assert!(
            !reading.is_ok_and(|reading| reading.warnings.is_empty()),
            "{file}"
        );
    }
}

#[test]
fn it_names_every_field_and_allows_exactly_the_signs() {
    let (schema, validate) = (parse(SCHEMA), validator());
    let names =
        |object: &Value| -> Vec<_> { object.as_object().unwrap().keys().cloned().collect() };
    let mut level: Level = EVERY_FIELD.parse().unwrap();
    level.ideas = teratrias_puzzle::Ideas::ALL;
    level.debriefing.clone_from(&level.briefing);
    let mut written = parse(&level.to_json());
    written["$schema"] = json!("");
    assert_eq!(names(&schema["properties"]), names(&written));

    let describes = |field: &str, sign: char| {
        let description = schema["properties"][field]["description"].as_str().unwrap();
        description.contains(&format!("`{sign}`"))
    };
    for sign in '!'..='~' {
        let layers = [
            ("terrain", "A", Terrain::from_sign(sign).is_some()),
            (
                "items",
                "@a",
                sign == '.' || Item::from_sign(sign).is_some(),
            ),
        ];
        for (layer, row, is_sign) in layers {
            let file = small_level_with(layer, json!([format!("{row}{sign}")]));
            assert_eq!(validate(&file).is_ok(), is_sign, "{file}");
            assert!(!is_sign || describes(layer, sign), "{sign} in {layer}");
        }
    }
    assert!(describes("items", '@'));
    for action in Action::ALL.map(|action| action.to_string()) {
        assert!(
            action.chars().all(|sign| describes("solution", sign)),
            "{action}"
        );
        assert_eq!(
            validate(&small_level_with("solution", json!(action))),
            Ok(())
        );
    }
}

#[test]
fn whatever_is_written_satisfies_it() {
    let validate = validator();
    proptest!(arbitrary::config(100), |(board in arbitrary::board(3..=20, 1..=8, 0..=8), run in arbitrary::run(20))| {
        let mut level = Level::new(board);
        level.solution = Some(run);
        prop_assert_eq!(validate(&parse(&level.to_json())), Ok(()));
    });
}

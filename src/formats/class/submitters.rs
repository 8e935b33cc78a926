//! Reads who has handed in each folder, from Gradescope's list.

use saphyr_parser::{Event, Parser};

pub const FILE_NAME: &str = "submission_metadata.yml";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submitter {
    /// Such as `submission_17`. A group's folder has several submitters.
    pub folder: String,
    pub name: String,
    /// The school's number for the student. It may be empty.
    pub id: String,
}

/// Where the parser is in one of the mappings or lists around it.
enum Place {
    BeforeKey,
    ValueOf(String),
    InList,
}

/// It reads as far as the text is YAML. Aliases are not followed, so a small text stays small.
pub fn read(yaml: &str) -> Vec<Submitter> {
    use Place::{InList, ValueOf};
    let mut submitters = Vec::<Submitter>::new();
    let mut path = Vec::new();
    for (event, _) in Parser::new_from_str(yaml).map_while(Result::ok) {
        match (&event, &path[..]) {
            (Event::MappingStart(..), [ValueOf(folder), ValueOf(list), InList])
                if list == ":submitters" =>
            {
                submitters.push(Submitter { folder: folder.clone(), ..Submitter::default() });
            }
            (Event::Scalar(value, ..), [_, ValueOf(list), InList, ValueOf(key)])
                if list == ":submitters" =>
            {
                match (key.as_str(), submitters.last_mut()) {
                    (":name", Some(submitter)) => submitter.name = value.to_string(),
                    (":sid", Some(submitter)) if value != "~" => submitter.id = value.to_string(),
                    _ => {}
                }
            }
            _ => {}
        }
        follow(&event, &mut path);
    }
    submitters.retain(|submitter| !submitter.name.is_empty());
    submitters
}

fn follow(event: &Event, path: &mut Vec<Place>) {
    let text = match event {
        Event::MappingStart(..) => return path.push(Place::BeforeKey),
        Event::SequenceStart(..) => return path.push(Place::InList),
        Event::MappingEnd | Event::SequenceEnd => {
            path.pop();
            ""
        }
        Event::Scalar(text, ..) => text,
        Event::Alias(_) => "",
        _ => return,
    };
    // A key or a value has ended.
    match path.last_mut() {
        Some(place @ Place::BeforeKey) => *place = Place::ValueOf(text.into()),
        Some(place @ Place::ValueOf(_)) => *place = Place::BeforeKey,
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn it_finds_each_submitter_and_no_other_name() {
        let yaml = r#"---
submission_7:
  :created_at: &1 2026-10-05 14:23:11.000000000 Z
  :results:
    tests:
    - :name: Test 1
  :submitters:
  - :name: 'O''Neil: Ann'
    :sid: '0042'
  - :sid:
    :name: "\u5F20\u4E09"
  :history:
  - :created_at: *1
    :submitters:
    - :name: Earlier
submission_8: {":submitters": [{":name": Bo}]}
broken: [
"#;
        let found: Vec<_> = read(yaml)
            .into_iter()
            .map(|it| format!("{}|{}|{}", it.folder, it.name, it.id))
            .collect();
        let wanted = ["submission_7|O'Neil: Ann|0042", "submission_7|张三|", "submission_8|Bo|"];
        assert_eq!(found, wanted);
    }
}

//! Changes to a TOML file that leave its comments, order and spelling alone.

use serde::Serialize;
use serde_json::{Map, Value as Json};
use toml_edit::{ArrayOfTables, InlineTable, Item, RawString, Table, TableLike, Value};

use super::toml_text::editable_toml;
use super::{fold, plain};
use crate::error::Result;

type Entries = Map<String, Json>;

/// `text`, which reads as `old`, edited only where `new` differs.
///
/// Tables in a list are told apart by their `id`. What is `None` or empty is left out.
pub fn updated_toml<T: Serialize>(text: &str, old: &T, new: &T) -> Result<String> {
    let entries = |value| match serde_json::to_value(value).ok().and_then(pruned) {
        Some(Json::Object(entries)) => entries,
        _ => Entries::new(),
    };
    let (old, new) = (entries(old), entries(new));
    if old == new {
        return Ok(text.to_owned());
    }
    let mut document = editable_toml(text)?;
    let mut orphans = text_of(Some(document.trailing())).to_owned();
    update(document.as_table_mut(), &old, &new, true, &mut orphans);
    document.set_trailing(orphans);
    Ok(document.to_string())
}

fn pruned(value: Json) -> Option<Json> {
    match value {
        Json::Null => None,
        Json::Array(items) => {
            // An empty table in a list stays, so that the others keep their places.
            let kept = |item| pruned(item).unwrap_or(Json::Object(Entries::new()));
            let items: Vec<_> = items.into_iter().map(kept).collect();
            (!items.is_empty()).then_some(Json::Array(items))
        }
        Json::Object(entries) => {
            let kept = |(key, value)| Some((key, pruned(value)?));
            let entries: Entries = entries.into_iter().filter_map(kept).collect();
            (!entries.is_empty()).then_some(Json::Object(entries))
        }
        other => Some(other),
    }
}

/// `orphans` collects the comments that have no line left to stand over.
fn update(
    table: &mut dyn TableLike,
    old: &Entries,
    new: &Entries,
    top: bool,
    orphans: &mut String,
) {
    let none = Entries::new();
    for key in new.keys().chain(old.keys().filter(|key| !new.contains_key(*key))) {
        let (before, after) = (old.get(key), new.get(key));
        if before == after {
            continue;
        }
        let typed = table.iter().map(|(typed, _)| typed).find(|typed| fold(typed) == *key);
        let typed = typed.unwrap_or(key).to_owned();
        let Some(item) = table.get_mut(&typed).filter(|item| !item.is_none()) else {
            if let Some(after) = after {
                table.insert(key, if top { section(after) } else { Item::Value(inline(after)) });
            }
            continue;
        };
        match after {
            Some(Json::Array(after)) if top && after.iter().all(Json::is_object) => {
                let before = before.and_then(Json::as_array).map_or(&[][..], Vec::as_slice);
                update_list(item, before, after, orphans);
            }
            // A section that is emptied stays, with its comments.
            Some(Json::Object(_)) | None if item.is_table() && (top || after.is_some()) => {
                let [before, after] =
                    [before, after].map(|side| side.and_then(Json::as_object).unwrap_or(&none));
                if let Some(inner) = item.as_table_like_mut() {
                    update(inner, before, after, false, orphans);
                }
            }
            Some(after) => {
                let mut value = inline(after);
                if let Some(replaced) = item.as_value() {
                    *value.decor_mut() = replaced.decor().clone();
                }
                *item = Item::Value(value);
            }
            None => remove(table, &typed, orphans),
        }
    }
}

/// Removes a key, and hands the comments over it to the next one.
fn remove(table: &mut dyn TableLike, key: &str, orphans: &mut String) {
    let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix())).to_owned();
    let next = table.iter().skip_while(|(name, _)| *name != key).skip(1).find(|e| e.1.is_value());
    let next = next.map(|(name, _)| name.to_owned());
    table.remove(key);
    if !above.contains('#') {
        return;
    }
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) => {
            let joined = above + text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(joined);
        }
        None => orphans.push_str(&above),
    }
}

fn update_list(item: &mut Item, old: &[Json], new: &[Json], orphans: &mut String) {
    let tables: Vec<Table> = match std::mem::take(item) {
        Item::Table(single) => vec![single],
        other => other.into_array_of_tables().into_iter().flatten().collect(),
    };
    let first_position = tables.iter().filter_map(Table::position).min();
    let mut tables: Vec<_> = tables.into_iter().map(Some).collect();
    let id = |entry: &Json| entry["id"].as_str().map(plain);
    let index_in = |list: &[Json], entry: &Json| list.iter().position(|e| id(e) == id(entry));
    let none = Entries::new();
    let mut list = ArrayOfTables::new();
    let mut moved = false;
    for (index, entry) in new.iter().enumerate() {
        let renamed = old.get(index).filter(|was| index_in(new, was).is_none()).map(|_| index);
        let source = index_in(old, entry).or(renamed);
        moved |= source != Some(index);
        let kept = source.and_then(|i| Some((tables.get_mut(i)?.take()?, old[i].as_object()?)));
        let (mut table, before) = kept.unwrap_or((Table::new(), &none));
        update(&mut table, before, entry.as_object().unwrap_or(&none), false, orphans);
        list.push(table);
    }
    if moved {
        list.iter_mut().for_each(|table| place(table, first_position));
    }
    *item = Item::ArrayOfTables(list);
}

/// Tables with the same position are written in the order in which they are held.
fn place(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        place(inner, position);
    }
}

/// A value at the top of the file, where tables get headings.
fn section(value: &Json) -> Item {
    match Item::Value(inline(value)).into_table() {
        Ok(table) => Item::Table(table),
        Err(item) => item.into_array_of_tables().map_or_else(|item| item, Item::ArrayOfTables),
    }
}

fn inline(value: &Json) -> Value {
    match value {
        Json::Null => "".into(),
        Json::Bool(truth) => (*truth).into(),
        Json::String(text) => text.into(),
        Json::Number(number) => match number.as_f64().unwrap_or_default() {
            whole if whole.fract() == 0.0 && whole.abs() < 1e15 => (whole as i64).into(),
            real => real.into(),
        },
        Json::Array(items) => items.iter().map(inline).collect(),
        Json::Object(entries) => {
            entries.iter().map(|(key, value)| (key, inline(value))).collect::<InlineTable>().into()
        }
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_changed_is_touched() {
        let text = "# title\ngone = 1\nFPS = 30  # phone\n\n# Pau\n[[person]]\nid = 'a'\n\
                    [person.shank]\ncom = 0.40\n\n# Anna\n[[person]]\nid = 'b'\n";
        let a = json!({"id": "a", "shank": {"com": 0.4}});
        let old = json!({"gone": 1, "fps": 30, "person": [a, {"id": "b"}]});
        let new = json!({"fps": 25.0, "person": [{"id": "b", "age": 7}, a]});
        let expected = "# title\nFPS = 25  # phone\n\n# Anna\n[[person]]\nid = 'b'\nage = 7\n\n\
                        # Pau\n[[person]]\nid = 'a'\n[person.shank]\ncom = 0.40\n";
        assert_eq!(updated_toml(text, &old, &new).unwrap(), expected);
    }

    #[test]
    fn an_empty_table_keeps_its_place_in_a_list() {
        let old = json!({"person": [{"id": null}, {"id": "b"}]});
        let new = json!({"person": [{"id": "a"}, {"id": "b"}]});
        let text = updated_toml("[[person]]\n[[person]]\nid = 'b'\n", &old, &new).unwrap();
        assert_eq!(text, "[[person]]\nid = \"a\"\n[[person]]\nid = 'b'\n");
    }
}

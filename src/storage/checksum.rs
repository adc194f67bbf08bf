//! The CRC-32 of a JSON value in its compact form with sorted keys, so that reformatting a file does not change it.
//!
//! The checksum is computed during parsing, because a replay parsed into a tree takes thirty times its size in memory.

use std::{collections::BTreeMap, fmt, io};

use crc32fast::Hasher;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
};

/// The limit on an object's members, which are held until they can be sorted. No object of a replay has a tenth as
/// many.
const MOST_MEMBERS: usize = 1000;

/// Deserializing any JSON value as this type gives the value's checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Checksum(pub u32);

impl<'de> Deserialize<'de> for Checksum {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let mut hasher = Hasher::new();
        HashingVisitor(&mut hasher).deserialize(json)?;
        Ok(Self(hasher.finalize()))
    }
}

/// A visitor that feeds the compact form of one JSON value to a hasher.
struct HashingVisitor<'a>(&'a mut Hasher);

impl HashingVisitor<'_> {
    fn hash_scalar<E: Error>(self, value: impl Serialize) -> Result<(), E> {
        serde_json::to_writer(self, &value).map_err(E::custom)
    }
}

impl io::Write for HashingVisitor<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for HashingVisitor<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for HashingVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.hash_scalar(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.hash_scalar(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.hash_scalar(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.hash_scalar(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.hash_scalar(value)
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        self.hash_scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.0.update(b"[");
        // Whether a comma is due is known only once another item has been read.
        let mut with_next_item = self.0.clone();
        while items.next_element_seed(HashingVisitor(&mut with_next_item))?.is_some() {
            *self.0 = with_next_item.clone();
            with_next_item.update(b",");
        }
        self.0.update(b"]");
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut members = BTreeMap::new();
        while let Some(key) = object.next_key::<String>()? {
            let mut member = Hasher::new();
            HashingVisitor(&mut member).hash_scalar(&key)?;
            member.update(b":");
            object.next_value_seed(HashingVisitor(&mut member))?;
            members.insert(key, member);
            if members.len() > MOST_MEMBERS {
                return Err(A::Error::custom(format!("an object has more than the limit of {MOST_MEMBERS} members")));
            }
        }
        self.0.update(b"{");
        for (index, member) in members.values().enumerate() {
            self.0.update(if index == 0 { b"" } else { b"," });
            self.0.combine(member);
        }
        self.0.update(b"}");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_crc_of_the_compact_form_with_sorted_keys() {
        let loose = r#"{ "b": [1, -2, 3.50, [], {}, [null]], "a\u0041": {"z": true, "é": "\n\/"} }"#;
        let compact = r#"{"aA":{"z":true,"é":"\n/"},"b":[1,-2,3.5,[],{},[null]]}"#;
        assert_eq!(serde_json::from_str::<Checksum>(loose).unwrap(), Checksum(crc32fast::hash(compact.as_bytes())));
    }
}

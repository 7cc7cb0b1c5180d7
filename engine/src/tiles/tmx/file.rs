//! Opening an XML file, or saying why it is none.

use super::{vocabulary, xml::Element};
use crate::{
    Error,
    files::{self, Found},
};
use roxmltree::{Document, ParsingOptions};

/// Each takes one or two hundred bytes while the file is read.
const MOST_TAGS: usize = 5_000_000;
/// Of attributes in one tag, which the parser compares each with each, and of tags that are open at once.
const MOST_AT_ONCE: usize = 1000;

pub(super) struct File {
    /// The asset's name, which its references start from.
    pub name: String,
    pub label: String,
    pub text: String,
}

impl File {
    pub fn new(name: &str, Found { bytes, label, .. }: Found) -> Result<Self, Error> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start();
        let other_form = match start {
            [b'<', ..] => None,
            [] => Some("empty"),
            [b'{' | b'[', ..] => Some("in Tiled's JSON format, which is not read"),
            _ if start.starts_with(b"return") => Some("in Tiled's Lua format, which is not read"),
            _ if start.starts_with(b"(function") => Some("in Tiled's JavaScript format, which is not read"),
            [0x1f, 0x8b, ..] | [b'P', b'K', ..] => Some("an archive, which has to be unpacked first"),
            // The byte order mark of UTF-16.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => None,
            _ => Some("not XML"),
        };
        if let Some(form) = other_form {
            let cure = "In Tiled, choose File > Save As, and then TMX for a map, TSX for a tileset or TX for a template.";
            return Err(Error::Decode { file: label, cause: format!("it is {form}"), cure: cure.into() });
        }
        let mut text = files::decode_text(&label, &bytes)?;
        if let Some(message) = excess(&text) {
            return Err(Error::Parse { file: label, line: None, message });
        }
        // XML allows nothing before its declaration, so blank lines there move behind it.
        let blank = text.len() - text.trim_ascii_start().len();
        if let Some(end) = text.find("?>").filter(|_| blank > 0 && text[blank..].starts_with("<?xml")) {
            text = [&text[blank..end + 2], &text[..blank], &text[end + 2..]].concat();
        }
        Ok(Self { name: name.into(), label, text })
    }

    /// Parses the file and hands over its root, which must be a `root_name`.
    pub fn read<T>(
        &self,
        root_name: &str,
        read: impl FnOnce(Element) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(offset) = self.text.find("<!ENTITY") {
            let message =
                "XML entities are not read, since they can unpack without limit. Write their text out.";
            return Err(Error::at_offset(&self.label, &self.text, offset, message));
        }
        // Old versions of Tiled name a DTD. It is never fetched.
        let options = ParsingOptions { allow_dtd: true, ..Default::default() };
        let document =
            Document::parse_with_options(&self.text, options).map_err(|error| self.damaged(&error))?;
        let root = Element { node: document.root_element(), file: self };
        if root.name() != root_name {
            let found = root.name();
            return Err(
                root.error(format!("this file holds a <{found}>, but a <{root_name}> is needed here."))
            );
        }
        vocabulary::check(root.descendants())?;
        read(root)
    }

    fn damaged(&self, error: &roxmltree::Error) -> Error {
        let (line, message) = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                (self.text.lines().count(), "the file is cut short. Save it again from Tiled.".into())
            }
            _ => (error.pos().row as usize, format!("{error}. Mend the XML, or save it again from Tiled.")),
        };
        Error::Parse { file: self.label.clone(), line: Some(line), message }
    }
}

/// Why parsing this would take too much time or memory, by a rough count.
fn excess(xml: &str) -> Option<String> {
    let mut open = 0_usize;
    for (number, rest) in xml.split('<').skip(1).enumerate() {
        let tag = rest.split('>').next().unwrap_or_default().as_bytes();
        match tag {
            [b'/', ..] => open = open.saturating_sub(1),
            [b'!' | b'?', ..] | [.., b'/'] => {}
            // A `>` inside a value has cut the tag short, so whether it closes itself is not known.
            _ if tag.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 => {}
            _ => open += 1,
        }
        if number == MOST_TAGS {
            return Some(format!(
                "it has over {MOST_TAGS} XML tags. In Tiled, set the tile layer format to CSV."
            ));
        } else if open > MOST_AT_ONCE {
            return Some(format!(
                "its tags are nested over {MOST_AT_ONCE} deep. Close them, or flatten the groups."
            ));
        } else if tag.windows(2).filter(|pair| matches!(pair, [b'=', b'"' | b'\''])).count() > MOST_AT_ONCE {
            return Some(format!("a tag has over {MOST_AT_ONCE} attributes. Make them properties."));
        }
    }
    None
}

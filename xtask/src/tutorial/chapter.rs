//! Reading a chapter's Markdown into the steps that it asks of the reader.

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// Stands for a piece of `code` in a paragraph, so that a caption can be matched as plain text.
const CODE: char = '§';
const NOT_APPLIED: &str = "Just for reading:";
const CAPTIONS: [(&str, Edit); 5] = [
    ("Create §:", Edit::Create),
    ("Rewrite §:", Edit::Rewrite),
    ("Add to §:", Edit::Add),
    ("Replace in §:", Edit::Replace),
    ("Replace the § lines of §:", Edit::ReplaceUses),
];

/// One page of the tutorial.
pub struct Chapter {
    /// The number that its file's name begins with.
    pub number: u32,
    /// Its file's name.
    pub file: String,
    /// Each with its line.
    pub(super) steps: Vec<(usize, Step)>,
}

pub(super) enum Step {
    New(String),
    Enter(String),
    Listing {
        edit: Edit,
        file: String,
        text: String,
    },
    Remove {
        items: Vec<String>,
        file: String,
    },
    Delete(String),
    Copy {
        from: String,
        to: String,
    },
    Run(Run),
    Picture(Picture),
    /// Reported when the chapter is followed, so that it stops no other project's chapters.
    Mistake(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edit {
    Create,
    Rewrite,
    Add,
    Replace,
    ReplaceUses,
}

/// `cargo VERB OPTIONS -- ARGUMENTS`.
#[derive(Default)]
pub(super) struct Run {
    pub verb: String,
    pub options: Vec<String>,
    pub arguments: Vec<String>,
    /// With the line of its opening fence.
    pub shown_output: Option<(usize, String)>,
    pub must_fail: bool,
}

pub(super) struct Picture {
    pub file: String,
    /// The chapter's first picture shows its result. The others show the project as it is at their place.
    pub of_result: bool,
    pub arguments: Vec<String>,
    pub script: String,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    codes: Vec<String>,
}

impl Chapter {
    /// Reads the text of the file `NN-name.md`.
    pub fn parse(file: &str, markdown: &str) -> Result<Self> {
        let number = file.split('-').next().and_then(|number| number.parse().ok());
        let number = number.with_context(|| format!("{file} should be named like 01-window.md"))?;
        let mut chapter = Self { number, file: file.into(), steps: Vec::new() };
        let markdown = markdown.replace("\r\n", "\n");
        let (mut paragraph, mut images) = (Paragraph::default(), Vec::new());

        let mut events = Parser::new(&markdown).into_offset_iter();
        while let Some((event, range)) = events.next() {
            let line = || markdown[..range.start].matches('\n').count() + 1;
            let steps = match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let language = if let CodeBlockKind::Fenced(language) = &kind { language } else { "" };
                    let text: String = events
                        .by_ref()
                        .map_while(|(event, _)| if let Event::Text(text) = event { Some(text) } else { None })
                        .map(|text| text.into_string())
                        .collect();
                    chapter.block(&std::mem::take(&mut paragraph), language, text, line())
                }
                Event::End(TagEnd::Paragraph) => Ok(paragraph.orders()),
                Event::Start(Tag::HtmlBlock) => picture(&markdown[range.clone()], &images),
                Event::InlineHtml(html) => picture(&html, &images),
                event => {
                    match event {
                        Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::Item) => {
                            paragraph = Paragraph::default();
                        }
                        Event::Start(Tag::Image { dest_url, .. }) => images.push(dest_url.into_string()),
                        Event::Text(text) => paragraph.text += &text.replace(CODE, ""),
                        Event::SoftBreak | Event::HardBreak => paragraph.text.push(' '),
                        Event::Code(code) => {
                            paragraph.text.push(CODE);
                            paragraph.codes.push(code.into_string());
                        }
                        _ => {}
                    }
                    continue;
                }
            };
            let steps = steps.unwrap_or_else(|mistake| vec![Step::Mistake(mistake.to_string())]);
            chapter.steps.extend(steps.into_iter().map(|step| (line(), step)));
        }
        Ok(chapter)
    }

    /// A line of the chapter, as editors and terminals know it.
    pub(super) fn place(&self, line: usize) -> String {
        format!("docs/tutorial/{}:{line}", self.file)
    }

    /// The projects that it starts.
    pub(super) fn starts(&self) -> impl Iterator<Item = &str> {
        self.steps
            .iter()
            .filter_map(|(_, step)| if let Step::New(name) = step { Some(&**name) } else { None })
    }

    /// The folders that it starts or goes to.
    pub(super) fn enters(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|(_, step)| match step {
            Step::New(name) | Step::Enter(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Whether it shows what the program prints for some arguments, which may be the result of a long match.
    pub(super) fn computes(&self) -> bool {
        self.steps.iter().any(|(_, step)| matches!(step, Step::Run(run) if !run.arguments.is_empty() && run.shown_output.is_some()))
    }

    fn block(&mut self, caption: &Paragraph, language: &str, text: String, line: usize) -> Result<Vec<Step>> {
        let words = caption.text.trim_end();
        if let Some(&(_, edit)) = CAPTIONS.iter().find(|(ending, _)| words.ends_with(ending)) {
            let file = caption.codes.last().cloned().unwrap_or_default();
            return Ok(vec![Step::Listing { edit, file, text }]);
        }
        match language {
            _ if words.ends_with(NOT_APPLIED) => {}
            "sh" => return commands(&text),
            "text" if words.ends_with("prints:") || words.ends_with("fails:") => {
                match self.steps.last_mut() {
                    Some((_, Step::Run(run))) if run.shown_output.is_none() => {
                        (run.shown_output, run.must_fail) = (Some((line, text)), words.ends_with("fails:"));
                    }
                    _ => bail!("this output follows no `cargo run` or `cargo test` to compare it with"),
                }
            }
            "text" => {}
            _ => {
                let captions = CAPTIONS.map(|(caption, _)| caption.replace("§ lines", "`use` lines"));
                let captions = captions.join("\n").replace(CODE, "`FILE`");
                bail!(
                    "this listing has no caption. End the paragraph before it with one of:\n{captions}\n{NOT_APPLIED}"
                )
            }
        }
        Ok(Vec::new())
    }
}

impl Paragraph {
    /// The sentences that change the project with no listing.
    fn orders(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut codes = self.codes.iter().cloned();
        for sentence in self.text.split_inclusive(". ").map(str::trim) {
            let mut named: Vec<_> = codes.by_ref().take(sentence.matches(CODE).count()).collect();
            // A list of names counts as one.
            let mut shape = sentence.replace(", and §", ", §").replace(" and §", ", §");
            shape = shape.replace(", §", "");
            match (shape.as_str(), named.pop()) {
                ("Remove § from §.", Some(file)) => steps.push(Step::Remove { items: named, file }),
                ("Delete §.", Some(last)) => steps.extend(named.into_iter().chain([last]).map(Step::Delete)),
                ("Copy § to §.", Some(to)) => {
                    steps.extend(named.into_iter().map(|from| Step::Copy { from, to: to.clone() }));
                }
                _ => {}
            }
        }
        steps
    }
}

fn commands(text: &str) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for line in text.lines() {
        let words = shell_words::split(line)?;
        match *words.iter().map(String::as_str).collect::<Vec<_>>() {
            [] | ["cargo", "xtask" | "fmt" | "clippy", ..] => {}
            ["cd", "creator" | "../creator"] => break,
            ["cd", folder] => steps.push(Step::Enter(folder.trim_start_matches("../").into())),
            ["cargo", "new", name] => steps.push(Step::New(name.into())),
            ["cargo", verb @ ("run" | "test" | "build"), ..] => {
                let mut parts = words[2..].splitn(2, |word| word == "--").map(<[String]>::to_vec);
                let (options, arguments) =
                    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
                steps.push(Step::Run(Run { verb: verb.into(), options, arguments, ..Run::default() }));
            }
            _ => bail!(
                "`{line}` cannot be followed. Use cd, or cargo new, run, test, build, fmt, clippy or xtask"
            ),
        }
    }
    Ok(steps)
}

/// `<!-- picture: SCRIPT -->` or `<!-- picture with ARGUMENTS: SCRIPT -->`.
fn picture(html: &str, images: &[String]) -> Result<Vec<Step>> {
    let Some(comment) = html.trim().strip_prefix("<!-- picture") else { return Ok(Vec::new()) };
    let comment = comment.trim_end_matches("-->").replace('\n', " ");
    let (arguments, script) = comment.split_once(": ").context("a colon must stand before the script")?;
    ensure!(!script.trim().is_empty(), "the picture has no script. The shortest is `wait 1`");
    Ok(vec![Step::Picture(Picture {
        file: images.last().context("this comment follows no picture")?.clone(),
        of_result: images.len() == 1,
        arguments: shell_words::split(arguments.trim().trim_start_matches("with"))?,
        script: script.trim().into(),
    })])
}

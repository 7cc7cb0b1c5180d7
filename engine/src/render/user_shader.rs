//! Checks a game's shader and joins it to the engine's. It needs no GPU.

use crate::{
    Error, Shader, did_you_mean,
    shader::{Code, Program},
};
use std::{iter, sync::LazyLock};
use wgpu::naga::{self, Module, Scalar, Span, TypeInner, VectorSize, valid};

const FORM: &str = "`fn shade(pixel: Pixel) -> vec4f` or `fn shade(pixel: Pixel, params: Params) -> vec4f`";
const PUBLIC_NAMES: [&str; 3] = ["Pixel", "sample", "sample_image"];
const PREFIX: &str = "creator_";

pub(super) const ENTRY_POINTS: (&str, &str) = ("creator_shaded_vertex", "creator_shaded_fragment");

static ENGINE_CODE: LazyLock<Code> =
    LazyLock::new(|| Code::of(concat!(include_str!("quad.wgsl"), include_str!("shaded.wgsl"))));

/// The engine's WGSL, with a prefix on its private names so that a game can use those for itself.
static ENGINE_PART: LazyLock<String> = LazyLock::new(|| {
    let declared = ENGINE_CODE.declarations().map(|(_, name)| name);
    let private: Vec<_> = declared.filter(|name| !PUBLIC_NAMES.contains(name)).collect();
    ENGINE_CODE.with_prefix(PREFIX, &private)
});

/// Checks `text`, the contents of `file`. An error names a line of that file.
pub(crate) fn check_shader(file: &str, text: &str) -> Result<Program, Error> {
    let code =
        Code::within_limits(text).map_err(|(offset, message)| error_at(file, text, offset, message))?;
    let user = UserText { file, text, code };
    user.check_names()?;
    // The game's text comes last, so that a bracket left open runs into the end and not into our code.
    let mut source = ENGINE_PART.clone() + text;
    let module = user.parse(&source)?;
    user.check_declarations(&module)?;
    let (params, argument) = user.params(&module)?;
    source += &format!(
        "\n@fragment fn {}(creator_point: creator_ShadedPoint) -> @location(0) vec4f {{
            return creator_finish_pixel(shade(creator_begin_pixel(creator_point), {argument}));
        }}",
        ENTRY_POINTS.1
    );
    let mut validator = valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty());
    validator.validate(&user.parse(&source)?).map_err(|error| {
        // The errors and their places go from the whole function down to the detail.
        let causes =
            iter::successors(Some(error.as_inner() as &dyn std::error::Error), |cause| cause.source());
        let spans: Vec<_> = error.spans().map(|&(span, _)| span).collect();
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        user.error(spans.into_iter().rev(), in_wgsl_terms(&cause))
    })?;
    Ok(Program { file: file.into(), source, params })
}

/// The validator prints its own numbers for expressions, and types as they are in its memory.
fn in_wgsl_terms(cause: &str) -> String {
    let mut text = cause.trim_end_matches('.').to_string();
    for (scalar, name) in [(Scalar::F32, "f32"), (Scalar::I32, "i32"), (Scalar::U32, "u32")] {
        text = text.replace(&format!("(of type {:?})", TypeInner::Scalar(scalar)), name);
        for size in [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad] {
            let vector = format!("vec{}{}", size as u8, &name[..1]);
            text = text.replace(&format!("(of type {:?})", TypeInner::Vector { size, scalar }), &vector);
        }
    }
    let is_number = |word: &str| word == "None" || word.trim_start_matches("Some(").starts_with('[');
    text.split(' ').filter(|word| !is_number(word)).collect::<Vec<_>>().join(" ") + "."
}

fn error_at(file: &str, text: &str, offset: Option<usize>, message: String) -> Error {
    match offset {
        Some(offset) => Error::at_offset(file, text, offset.min(text.trim_end().len()), message),
        None => Error::Parse { file: file.into(), line: None, message },
    }
}

struct UserText<'a> {
    file: &'a str,
    text: &'a str,
    code: Code,
}

impl UserText<'_> {
    /// WGSL lets a program replace a built-in name, but that would change the engine's part too.
    fn check_names(&self) -> Result<(), Error> {
        let is_built_in =
            |name| ENGINE_CODE.refers_to(name) && ENGINE_CODE.declarations().all(|(_, own)| own != name);
        let Some((offset, name)) = self.code.declarations().find(|&(_, name)| is_built_in(name)) else {
            return Ok(());
        };
        let message = format!("`{name}` is built into WGSL. Use that one, or give yours another name.");
        Err(error_at(self.file, self.text, Some(offset), message))
    }

    fn parse(&self, source: &str) -> Result<Module, Error> {
        naga::front::wgsl::parse_str(source).map_err(|error| {
            let message =
                error.message().trim_end_matches('.').replace("found \"\"", "found the end of the file");
            let unknown = message.starts_with("no definition") || message.starts_with("invalid field");
            let hint = match message.split('`').nth(1) {
                _ if self.code.words().any(|(_, word)| word == "void") => {
                    format!(" This looks like GLSL or HLSL. Write it in WGSL, as {FORM}.")
                }
                Some(name) if unknown => {
                    let code = Code::of(source);
                    let words = code.words().map(|(_, word)| word);
                    did_you_mean(name, words.filter(|word| *word != name && !word.starts_with(PREFIX)))
                }
                _ => error.notes().map(|note| format!(" {}.", note.trim_end_matches('.'))).collect(),
            };
            let mut spans: Vec<_> = error.labels().map(|(span, _)| span).collect();
            if message.starts_with("redefinition") {
                spans.sort_by_key(|span| std::cmp::Reverse(span.to_range().map(|range| range.start)));
            }
            self.error(spans, format!("{message}.{hint}"))
        })
    }

    /// Refuses what a whole WGSL program would declare, and the engine does not provide.
    fn check_declarations(&self, module: &Module) -> Result<(), Error> {
        let inputs =
            module.global_variables.iter().filter(|(_, global)| global.space != naga::AddressSpace::Private);
        let inputs = inputs.map(|(handle, _)| module.global_variables.get_span(handle));
        let overrides = module.overrides.iter().map(|(handle, _)| module.overrides.get_span(handle));
        if let Some(span) = inputs.chain(overrides).find(|&span| self.offset_of(span).is_some()) {
            let cure =
                "Put values in a struct, as the second argument of `shade`, and read pictures with `sample`";
            return Err(self.error([span], format!("a shader cannot declare inputs of its own. {cure}.")));
        }
        match module.entry_points.iter().find(|entry| !entry.name.starts_with(PREFIX)) {
            Some(entry) => Err(self.error(
                entry.function.body.span_iter().map(|(_, &span)| span),
                format!(
                    "`{}` is an entry point, which the engine provides. Write {FORM} instead.",
                    entry.name
                ),
            )),
            None => Ok(()),
        }
    }

    /// The parameters of `shade`, and the WGSL that makes their struct out of the engine's values.
    fn params(&self, module: &Module) -> Result<(Vec<(String, u8)>, String), Error> {
        let found = module.functions.iter().find(|(_, function)| function.name.as_deref() == Some("shade"));
        let (handle, shade) =
            found.ok_or_else(|| self.error([], format!("it has no function `shade`. Write {FORM}.")))?;
        let wrong_form =
            || self.error([module.functions.get_span(handle)], format!("`shade` must be {FORM}."));
        let arguments: Vec<_> = shade.arguments.iter().map(|argument| &module.types[argument.ty]).collect();
        let result = shade.result.as_ref().map(|result| &module.types[result.ty].inner);
        if arguments.first().is_none_or(|pixel| pixel.name.as_deref() != Some("Pixel"))
            || result != Some(&TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 })
        {
            return Err(wrong_form());
        }
        let (name, members) = match arguments[1..] {
            [] => return Ok(Default::default()),
            [naga::Type { name: Some(name), inner: TypeInner::Struct { members, .. } }] => (name, members),
            _ => return Err(wrong_form()),
        };
        let struct_error = |message| self.error([module.types.get_span(shade.arguments[1].ty)], message);
        if members.len() > Shader::MAX_PARAMS {
            let most = Shader::MAX_PARAMS;
            return Err(struct_error(format!(
                "`{name}` can have at most {most} fields. Join numbers into a vec4f."
            )));
        }
        let (mut params, mut argument) = (Vec::new(), format!("{name}("));
        for (index, member) in members.iter().enumerate() {
            let field = member.name.clone().unwrap_or_default();
            let (conversion, count) = match module.types[member.ty].inner {
                TypeInner::Scalar(Scalar::F32) => ("", 1),
                TypeInner::Scalar(Scalar::I32) => ("i32", 1),
                TypeInner::Scalar(Scalar::U32) => ("u32", 1),
                TypeInner::Scalar(Scalar::BOOL) => ("bool", 1),
                TypeInner::Vector { size, scalar: Scalar::F32 } => ("", size as usize),
                _ => {
                    let types = "f32, i32, u32, bool, vec2f, vec3f or vec4f";
                    return Err(struct_error(format!("the parameter `{field}` must be an {types}.")));
                }
            };
            argument += &format!("{conversion}(creator_view.params[{index}].{}), ", &"xyzw"[..count]);
            params.push((field, count as u8));
        }
        Ok((params, argument + ")"))
    }

    fn offset_of(&self, span: Span) -> Option<usize> {
        span.to_range()?.start.checked_sub(ENGINE_PART.len())
    }

    /// An error at the first of `spans` that lies in the game's text.
    fn error(&self, spans: impl IntoIterator<Item = Span>, message: String) -> Error {
        error_at(self.file, self.text, spans.into_iter().find_map(|span| self.offset_of(span)), message)
    }
}

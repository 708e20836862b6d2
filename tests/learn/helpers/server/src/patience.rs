//! Lets a page get out of an endless loop, which would otherwise hang its tab.
//!
//! Each turn of a loop, and each call, counts down a global. At zero the module calls the page's
//! `check_patience`, which looks at the clock and throws if the game has taken too long.

use anyhow::{Context, Result};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, Encode, GlobalType, InstructionSink, Module, RawSection,
    ValType,
};
use wasmparser::{BinaryReader, CodeSectionReader, Operator, Parser, Payload, TypeRef};

const TURNS_BETWEEN_CHECKS: i32 = 1_000_000;

pub fn limit(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    // The numbers of the imported function, and of the new global.
    let (mut check, mut counter) = (None, None);
    for payload in Parser::new(0).parse_all(bytes) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else {
            continue;
        };
        let data = &bytes[range.clone()];
        match payload {
            Payload::ImportSection(imports) => {
                let mut imports = Result::<Vec<_>, _>::from_iter(imports)?;
                imports.retain(|it| matches!(it.ty, TypeRef::Func(_)));
                check = imports.iter().position(|it| it.name == "check_patience");
                module.section(&RawSection { id, data })
            }
            // Every Rust program has this section, for its stack pointer, and imports no global.
            Payload::GlobalSection(globals) => {
                counter = Some(globals.count());
                let data = &with_counter(data)?;
                module.section(&RawSection { id, data })
            }
            // A program that does not use the platform has no such import. The page will say so.
            Payload::CodeSectionStart { .. } if check.is_some() => {
                let (check, counter) = check.zip(counter).context("it has no globals")?;
                let bodies = CodeSectionReader::new(BinaryReader::new(data, range.start))?;
                let countdown = countdown(counter, check as u32);
                module.section(&with_countdowns(bytes, bodies, &countdown)?)
            }
            _ => module.section(&RawSection { id, data }),
        };
    }
    Ok(module.finish())
}

fn with_counter(globals: &[u8]) -> Result<Vec<u8>> {
    let (mut reader, mut section) = (BinaryReader::new(globals, 0), Vec::new());
    (reader.read_var_u32()? + 1).encode(&mut section);
    section.extend(&globals[reader.current_position()..]);
    let counter = GlobalType {
        val_type: ValType::I32,
        mutable: true,
        shared: false,
    };
    counter.encode(&mut section);
    ConstExpr::i32_const(TURNS_BETWEEN_CHECKS).encode(&mut section);
    Ok(section)
}

fn countdown(counter: u32, check: u32) -> Vec<u8> {
    let mut code = Vec::new();
    let mut sink = InstructionSink::new(&mut code);
    sink.global_get(counter).i32_const(1).i32_sub();
    sink.global_set(counter);
    sink.global_get(counter).i32_eqz().if_(BlockType::Empty);
    sink.i32_const(TURNS_BETWEEN_CHECKS).global_set(counter);
    sink.call(check).end();
    code
}

/// Puts `countdown` at the top of each function and of each loop.
fn with_countdowns(
    bytes: &[u8],
    bodies: CodeSectionReader,
    countdown: &[u8],
) -> Result<CodeSection> {
    let mut section = CodeSection::new();
    for body in bodies {
        let body = body?;
        let mut operators = body.get_operators_reader()?;
        let mut cuts = vec![body.range().start, operators.original_position()];
        while !operators.eof() {
            if let Operator::Loop { .. } = operators.read()? {
                cuts.push(operators.original_position());
            }
        }
        cuts.push(body.range().end);
        let pieces = Vec::from_iter(cuts.windows(2).map(|cut| &bytes[cut[0]..cut[1]]));
        section.raw(&pieces.join(countdown));
    }
    Ok(section)
}

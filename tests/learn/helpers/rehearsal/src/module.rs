//! Calling a game's module, as `chapters/platform/web/rust.js` does in a page.

use serde_json::Value;
use wasmi::{Config, Engine, Instance, Store, TrapCode, WasmParams, WasmResults};

/// About as deep as a browser lets calls go, and the bytes that their values may take.
const DEEPEST_CALL: usize = 10_000;
const LARGEST_STACK: usize = 64 << 20;

/// Why play cannot go on.
pub enum Stop {
    /// The module needs functions that a page does not give it. These are their modules' names.
    Imports(Vec<String>),
    /// A panic or an error, in the game's words.
    Failed(String),
    /// It has used all its fuel, which says nothing against it.
    OutOfFuel,
}

impl From<wasmi::Error> for Stop {
    fn from(error: wasmi::Error) -> Stop {
        match error.as_trap_code() {
            Some(TrapCode::OutOfFuel) => Stop::OutOfFuel,
            _ => Stop::Failed(error.to_string()),
        }
    }
}

pub struct Module {
    store: Store<()>,
    instance: Instance,
}

impl Module {
    /// Runs the module's `main`. All calls together may use `fuel`, about one for each instruction.
    pub fn start(bytes: &[u8], fuel: u64) -> Result<Module, Stop> {
        let mut config = Config::default();
        config.consume_fuel(true);
        config.set_max_recursion_depth(DEEPEST_CALL);
        config.set_max_stack_height(LARGEST_STACK);
        let engine = Engine::new(&config);
        let code = wasmi::Module::new(&engine, bytes)?;
        let mut imports = Vec::from_iter(code.imports().map(|it| it.module().to_string()));
        if !imports.is_empty() {
            imports.sort();
            imports.dedup();
            return Err(Stop::Imports(imports));
        }
        let mut store = Store::new(&engine, ());
        store.set_fuel(fuel)?;
        let instance = Instance::new(&mut store, &code, &[])?;
        if instance.get_func(&store, "describe_app").is_none() {
            return Err(Stop::Failed("`main` does not call `platform::run`".into()));
        }
        let mut module = Module { store, instance };
        module.run::<(), ()>("keep_panics", ())?;
        module.run::<_, i32>("main", (0, 0))?;
        Ok(module)
    }

    /// Calls a function that replies in JSON.
    pub fn call(&mut self, name: &str, numbers: impl WasmParams) -> Result<Value, Stop> {
        let length = self.run(name, numbers)?;
        let reply = self.reply(length)?;
        match reply["error"].as_str() {
            Some(cause) => Err(Stop::Failed(cause.to_string())),
            None => Ok(reply),
        }
    }

    /// Leaves a text for the next call to take.
    pub fn give_text(&mut self, text: &str) -> Result<(), Stop> {
        let address = self.run::<u32, u32>("text_address", text.len() as u32)? as usize;
        let memory = self.instance.get_memory(&self.store, "memory");
        let written =
            memory.and_then(|it| it.write(&mut self.store, address, text.as_bytes()).ok());
        written.ok_or_else(|| Stop::Failed("`text_address` gave no address in memory".into()))
    }

    /// Calls a function that returns an address, and gives the bytes there.
    pub fn bytes(&mut self, name: &str, length: usize) -> Result<&[u8], Stop> {
        let address = self.run::<(), u32>(name, ())? as usize;
        let memory = self.instance.get_memory(&self.store, "memory");
        let bytes = memory.and_then(|it| it.data(&self.store).get(address..address + length));
        bytes.ok_or_else(|| Stop::Failed(format!("`{name}` gave no address in memory")))
    }

    fn reply(&mut self, length: u32) -> Result<Value, Stop> {
        let reply = self.bytes("reply_address", length as usize)?;
        serde_json::from_slice(reply).map_err(|cause| Stop::Failed(cause.to_string()))
    }

    /// A panic arrives as a trap with no words. The module has kept them.
    fn run<In: WasmParams, Out: WasmResults>(
        &mut self,
        name: &str,
        numbers: In,
    ) -> Result<Out, Stop> {
        let function = self.instance.get_typed_func(&self.store, name)?;
        let trap = match function.call(&mut self.store, numbers).map_err(Stop::from) {
            Err(Stop::Failed(trap)) if name != "panic_message" => trap,
            result => return result,
        };
        let message = self.call("panic_message", ()).unwrap_or_default();
        let message = message.as_str().filter(|words| !words.is_empty());
        Err(Stop::Failed(message.map_or(trap, String::from)))
    }
}

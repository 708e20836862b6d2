// Opens on the first row, whichever was asked for.

pub fn new(selected: usize) -> Menu {
    Menu {
        selected: 0,
        is_new: true,
        last_pointer: None,
    }
}

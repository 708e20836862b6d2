// Updates only what is on the screen.
fn update(&mut self) {
    for object in &mut self.objects {
        if object.position().y < 640.0 {
            object.update();
        }
    }
}

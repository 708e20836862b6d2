// Counts through the list.
fn update(&mut self) {
    for index in 0..self.objects.len() {
        self.objects[index].update();
    }
}

fn draw(&self, canvas: &mut Canvas) {
    for index in 0..self.objects.len() {
        let at = self.objects[index].position();
        self.objects[index].draw(canvas, at);
    }
}

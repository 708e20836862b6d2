// Follows v = v0 + a t^2, with t the bird's age.
fn fall(&mut self) {
    let time = (self.age + 1) as f32;
    self.speed = self.gravity * time * time;
    self.position.y += self.speed;
}

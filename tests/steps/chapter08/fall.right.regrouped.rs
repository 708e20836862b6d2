// The same terms in another order.
fn fall(&mut self) {
    self.position.y = self.gravity + (self.position.y + self.speed);
    self.speed = self.gravity + self.speed;
}

// Rounds the strength.

pub fn offset(&self) -> Vec2 {
    DIRECTIONS[self.turn] * self.strength.round()
}

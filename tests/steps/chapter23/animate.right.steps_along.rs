// Keeps the frame itself, and a countdown to the next.

pub fn pose_of(body: &Body, way: f32) -> Pose {
    if !body.met.floor {
        if body.velocity.y.abs() <= HANG_SPEED {
            return Pose::Top;
        }
        return if body.velocity.y < 0.0 {
            Pose::Rise
        } else {
            Pose::Fall
        };
    }
    if body.velocity.x == 0.0 {
        Pose::Stand
    } else if way == -body.velocity.x.signum() {
        Pose::Skid
    } else {
        Pose::Run
    }
}

pub struct Animator {
    playing: Clip,
    now: usize,
    wait: usize,
}

pub fn new(clip: Clip) -> Animator {
    Animator {
        playing: clip,
        now: clip.first,
        wait: clip.ticks_each,
    }
}

pub fn advance(&mut self, clip: Clip) {
    if clip != self.playing {
        *self = Animator::new(clip);
        return;
    }
    self.wait -= 1;
    if self.wait == 0 {
        self.wait = clip.ticks_each;
        if self.now + 1 < clip.first + clip.frames {
            self.now += 1;
        } else if clip.loops {
            self.now = clip.first;
        }
    }
}

pub fn frame(&self) -> usize {
    self.now
}

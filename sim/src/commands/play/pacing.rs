//! Keeps the game at its fixed rate, whatever drawing costs.

use std::time::{Duration, Instant};

use springtail_firmware::FRAME_RATE;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAME_RATE as u64);
/// After a longer stall, such as a dragged window, the game resumes instead of racing.
const MOST_CAUGHT_UP: u32 = 4;

pub struct Pacer {
    next: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { next: now }
    }

    /// How many frames to play at `now`.
    pub fn frames_due(&mut self, now: Instant) -> u32 {
        let mut due = 0;
        while self.next <= now && due < MOST_CAUGHT_UP {
            self.next += FRAME;
            due += 1;
        }
        if self.next <= now {
            self.next = now + FRAME;
        }
        due
    }

    pub fn until_next(&self, now: Instant) -> Duration {
        self.next.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_frames_at_any_drawing_rate() {
        for draws in [20, 60, 75, 144] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            let at = |draw| start + Duration::from_millis(995) * draw / draws;
            let frames: u32 = (0..=draws).map(|draw| pacer.frames_due(at(draw))).sum();
            assert_eq!(frames, 60, "{draws} draws");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        let late = start + Duration::from_secs(5);
        assert_eq!(pacer.frames_due(late), MOST_CAUGHT_UP);
        assert_eq!(pacer.frames_due(late), 0);
        assert_eq!(pacer.until_next(late), FRAME);
    }
}

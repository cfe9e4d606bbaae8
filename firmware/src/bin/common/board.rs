//! All that differs from one board to the next.

use super::gpio::Pin;
use super::pwm;

/// An RP2040 or RP2350 with a 12 MHz crystal, eight buttons and a 240 × 240 ST7789.
pub struct Board {
    /// What the log and the USB port call it.
    pub name: &'static str,
    pub buttons: ButtonPins,
    pub panel: Panel,
    pub piezo: Option<Pin>,
}

/// Each button connects its pin to ground.
pub struct ButtonPins {
    pub up: Pin,
    pub down: Pin,
    pub left: Pin,
    pub right: Pin,
    pub a: Pin,
    pub b: Pin,
    pub x: Pin,
    pub y: Pin,
}

/// How the display is wired, and the ST7789 registers that depend on its glass.
pub struct Panel {
    /// CS.
    pub select: Pin,
    /// SCK. It decides which SPI block is used.
    pub clock: Pin,
    /// MOSI.
    pub data: Pin,
    /// DC.
    pub data_or_command: Pin,
    pub reset: Pin,
    /// High for on.
    pub backlight: Pin,
    /// The percentage of the time for which the backlight is on, as the board's maker has it.
    pub brightness: u16,
    /// TE, where it is wired.
    pub tearing: Option<Pin>,
    /// Rotation and colour order.
    pub madctl: u8,
    /// Gate voltages.
    pub gctrl: u8,
    /// Common voltage.
    pub vcoms: u8,
}

impl Panel {
    /// Which SPI block, 0 or 1, drives the panel.
    pub const fn spi_block(&self) -> u8 {
        spi_block_of(self.clock)
    }
}

const fn spi_block_of(pin: Pin) -> u8 {
    pin / 8 % 2
}

impl Board {
    /// Stops the build if the chip cannot be wired this way.
    pub const fn check(&self) {
        let (buttons, panel) = (&self.buttons, &self.panel);
        assert!(panel.clock % 4 == 2, "panel.clock is not an SPI SCK pin");
        assert!(panel.data % 4 == 3, "panel.data is not an SPI TX pin");
        assert!(
            spi_block_of(panel.data) == panel.spi_block(),
            "panel.clock and panel.data belong to different SPI blocks"
        );
        assert!(panel.brightness <= 100, "panel.brightness is a percentage");
        assert!(
            !matches!(self.piezo, Some(pin) if pwm::slice_of(pin) == pwm::slice_of(panel.backlight)),
            "piezo and panel.backlight share a PWM slice"
        );

        let mut used = claim(0, &[buttons.up, buttons.down, buttons.left, buttons.right]);
        used = claim(used, &[buttons.a, buttons.b, buttons.x, buttons.y]);
        used = claim(used, &[panel.select, panel.clock, panel.data]);
        used = claim(used, &[panel.data_or_command, panel.reset, panel.backlight]);
        used = claim(used, panel.tearing.as_slice());
        claim(used, self.piezo.as_slice());
    }
}

/// Adds `pins` to the set `used`.
const fn claim(used: u32, pins: &[Pin]) -> u32 {
    let [pin, rest @ ..] = pins else { return used };
    assert!(*pin < 30, "the pins are numbered 0 to 29");
    assert!(used & 1 << *pin == 0, "a pin is used twice");
    claim(used | 1 << *pin, rest)
}

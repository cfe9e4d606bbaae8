//! All that differs from one board to the next.

use super::gpio::Pin;

/// An RP2040 with a 12 MHz crystal, eight buttons and a 240 × 240 ST7789.
pub struct Board {
    /// What the log and the USB port call it.
    pub name: &'static str,
    /// The second-stage boot loader for its flash chip.
    pub boot2: [u8; 256],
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
    /// Stops the build if the RP2040 cannot be wired this way.
    pub const fn check(&self) {
        let (buttons, panel) = (&self.buttons, &self.panel);
        assert!(panel.clock % 4 == 2, "panel.clock is not an SPI SCK pin");
        assert!(panel.data % 4 == 3, "panel.data is not an SPI TX pin");
        assert!(
            spi_block_of(panel.data) == panel.spi_block(),
            "panel.clock and panel.data belong to different SPI blocks"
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
    assert!(*pin < 30, "the RP2040's pins are numbered 0 to 29");
    assert!(used & 1 << *pin == 0, "a pin is used twice");
    claim(used | 1 << *pin, rest)
}

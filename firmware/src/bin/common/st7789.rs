//! The ST7789 display controller, on SPI at 62.5 MHz, with pixels sent by DMA.

use core::sync::atomic::{Ordering, compiler_fence};

use super::board::Panel;
use super::{gpio, pwm, registers, timer};
use crate::BOARD;
use crate::chip::hal::pac::dma::ch::ch_ctrl_trig::TREQ_SEL_A;
use crate::chip::hal::pac::io_bank0::gpio::gpio_ctrl::FUNCSEL_A;
use crate::chip::hal::pac::{self, spi0::RegisterBlock};

/// The panel's width and height, in pixels.
pub const SIZE: usize = 240;

const PANEL: Panel = BOARD.panel;
const DMA_CHANNEL: u8 = 0;

const SLPOUT: u8 = 0x11;
const INVON: u8 = 0x21;
const DISPON: u8 = 0x29;
const CASET: u8 = 0x2a;
const RASET: u8 = 0x2b;
const RAMWR: u8 = 0x2c;
const TEON: u8 = 0x35;
const MADCTL: u8 = 0x36;
const COLMOD: u8 = 0x3a;
const PORCTRL: u8 = 0xb2;
const GCTRL: u8 = 0xb7;
const VCOMS: u8 = 0xbb;
const LCMCTRL: u8 = 0xc0;
const VDVVRHEN: u8 = 0xc2;
const VRHS: u8 = 0xc3;
const VDVS: u8 = 0xc4;
const FRCTRL2: u8 = 0xc6;
const PWCTRL1: u8 = 0xd0;
const PVGAMCTRL: u8 = 0xe0;
const NVGAMCTRL: u8 = 0xe1;

const RGB565: u8 = 0x55;
const SIXTY_HERTZ: u8 = 0x0f;
const HIGH_IN_VERTICAL_BLANKING: u8 = 0x00;
const WHOLE_SIDE: [u8; 4] = [0, 0, 0, SIZE as u8 - 1];
const POSITIVE_GAMMA: [u8; 14] = [
    0xd0, 0x04, 0x0d, 0x11, 0x13, 0x2b, 0x3f, 0x54, 0x4c, 0x18, 0x0d, 0x0b, 0x1f, 0x23,
];
const NEGATIVE_GAMMA: [u8; 14] = [
    0xd0, 0x04, 0x0c, 0x11, 0x13, 0x2c, 0x3f, 0x44, 0x51, 0x2f, 0x1f, 0x1f, 0x20, 0x23,
];

/// The porches, voltages and gamma curves are those that both displays' makers give their glass.
const SET_UP: &[(u8, &[u8])] = &[
    (MADCTL, &[PANEL.madctl]),
    (COLMOD, &[RGB565]),
    (PORCTRL, &[0x0c, 0x0c, 0x00, 0x33, 0x33]),
    (GCTRL, &[PANEL.gctrl]),
    (VCOMS, &[PANEL.vcoms]),
    (LCMCTRL, &[0x2c]),
    (VDVVRHEN, &[0x01]),
    (VRHS, &[0x12]),
    (VDVS, &[0x20]),
    (FRCTRL2, &[SIXTY_HERTZ]),
    (PWCTRL1, &[0xa4, 0xa1]),
    (PVGAMCTRL, &POSITIVE_GAMMA),
    (NVGAMCTRL, &NEGATIVE_GAMMA),
    (INVON, &[]),
    (TEON, &[HIGH_IN_VERTICAL_BLANKING]),
    (CASET, &WHOLE_SIDE),
    (RASET, &WHOLE_SIDE),
];

/// Resets the panel and sets it up, whatever it was doing, with its backlight off.
pub fn start() {
    gpio::make_output(PANEL.backlight, false);
    gpio::make_output(PANEL.reset, false);
    gpio::make_output(PANEL.select, true);
    gpio::make_output(PANEL.data_or_command, true);
    // Long enough for the reset, and for pixels on their way to drain.
    timer::wait_millis(2);
    gpio::set(PANEL.reset, true);

    set_word_size(8);
    gpio::connect(PANEL.clock, FUNCSEL_A::SPI);
    gpio::connect(PANEL.data, FUNCSEL_A::SPI);
    // The ST7789 needs 120 ms from a reset to SLPOUT, and 5 ms from that to the next command.
    timer::wait_millis(120);
    for (code, parameters) in SET_UP {
        command(*code, parameters);
    }
    command(SLPOUT, &[]);
    timer::wait_millis(5);
    command(DISPON, &[]);

    // From now on a word is a pixel, which puts its high byte first.
    deselect();
    set_word_size(16);
    take_pixels_sent();
    let dma = registers().DMA;
    // SAFETY: each bit is a channel.
    dma.inte0().write(|w| unsafe { w.bits(1 << DMA_CHANNEL) });
}

pub fn switch_backlight_on() {
    /// 3.9 kHz, which is too fast to flicker.
    const PERIOD: u16 = 500;
    pwm::set(PANEL.backlight, PERIOD, PERIOD / 100 * PANEL.brightness);
    pwm::start(PANEL.backlight);
}

/// Makes the next pixel the top left one.
pub fn begin_frame() {
    // In a 16-bit word this goes out after a zero byte, which is the command NOP.
    command(RAMWR, &[]);
}

/// Starts to send pixels, two to a word. `DMA_IRQ_0` comes when they have all been read.
///
/// # Safety
///
/// `pairs` must stay as it is until [`take_pixels_sent`] returns true.
pub unsafe fn send_pixels(pairs: &[u32]) {
    let dma = registers().DMA;
    let channel = dma.ch(DMA_CHANNEL.into());
    let (from, to) = (pairs.as_ptr() as u32, spi().sspdr().as_ptr() as u32);
    let count = 2 * pairs.len() as u32;
    let pace = match PANEL.spi_block() {
        0 => TREQ_SEL_A::SPI0_TX,
        _ => TREQ_SEL_A::SPI1_TX,
    };
    compiler_fence(Ordering::Release);
    // SAFETY: the channel reads `pairs`, which the caller keeps, and writes only to the SPI block.
    unsafe {
        channel.ch_read_addr().write(|w| w.bits(from));
        channel.ch_write_addr().write(|w| w.bits(to));
        channel.ch_trans_count().write(|w| w.bits(count));
        channel.ch_ctrl_trig().write(|w| {
            w.data_size().size_halfword().incr_read().set_bit();
            // A channel that is chained to itself is not chained.
            w.treq_sel().variant(pace).chain_to().bits(DMA_CHANNEL);
            w.en().set_bit()
        });
    }
}

/// Whether a [`send_pixels`] has finished since the last call.
pub fn take_pixels_sent() -> bool {
    let dma = registers().DMA;
    let sent = dma.intr().read().bits() & 1 << DMA_CHANNEL;
    // SAFETY: writing a channel's bit clears its flag.
    dma.ints0().write(|w| unsafe { w.bits(sent) });
    compiler_fence(Ordering::Acquire);
    sent != 0
}

/// Sends a command and leaves the panel selected, to take more data.
fn command(code: u8, parameters: &[u8]) {
    // This also realigns the panel's count of bits, should noise have added a clock edge.
    deselect();
    gpio::set(PANEL.select, false);
    gpio::set(PANEL.data_or_command, false);
    send_word(code);
    gpio::set(PANEL.data_or_command, true);
    parameters.iter().copied().for_each(send_word);
}

fn deselect() {
    /// At least 100 ns, which covers the hold time of CS and its shortest pulse.
    const SETTLE_CYCLES: u32 = 16;
    wait_until_sent();
    cortex_m::asm::delay(SETTLE_CYCLES);
    gpio::set(PANEL.select, true);
    cortex_m::asm::delay(SETTLE_CYCLES);
}

fn send_word(word: u8) {
    // SAFETY: any word is valid.
    spi().sspdr().write(|w| unsafe { w.bits(word.into()) });
    wait_until_sent();
}

fn wait_until_sent() {
    while spi().sspsr().read().bsy().bit_is_set() {}
}

/// Sets the whole SPI block up, which may only be done while it is off.
fn set_word_size(bits: u8) {
    let spi = spi();
    spi.sspcr1().write(|w| w.sse().clear_bit());
    // SAFETY: 2 is the smallest divider, and words are of 4 to 16 bits.
    unsafe {
        spi.sspcpsr().write(|w| w.cpsdvsr().bits(2));
        // Mode 3, because mode 0 idles between words.
        spi.sspcr0()
            .write(|w| w.dss().bits(bits - 1).spo().set_bit().sph().set_bit());
    }
    spi.sspdmacr().write(|w| w.txdmae().set_bit());
    spi.sspcr1().write(|w| w.sse().set_bit());
}

fn spi() -> &'static RegisterBlock {
    let block = match PANEL.spi_block() {
        0 => pac::SPI0::ptr(),
        _ => pac::SPI1::ptr(),
    };
    // SAFETY: only this module uses the SPI blocks.
    unsafe { &*block }
}

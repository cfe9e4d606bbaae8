//! The game on a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.

#![no_std]
#![no_main]

#[path = "chips/rp2040.rs"]
mod chip;
mod common;
mod waveshare;

/// The second-stage boot loader for its flash chip.
const BOOT_LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const BOARD: common::board::Board = waveshare::pico_lcd("pico-lcd");

//! The game on a Raspberry Pi Pico 2 with a Waveshare Pico-LCD-1.3.

#![no_std]
#![no_main]

#[path = "chips/rp2350.rs"]
mod chip;
mod common;
mod waveshare;

const BOARD: common::board::Board = waveshare::pico_lcd("pico2-lcd");

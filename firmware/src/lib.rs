//! A tiny platformer for RP2040 handhelds, built on Springtail.

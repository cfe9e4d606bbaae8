//! Instruction counts for Springtail and its peers.

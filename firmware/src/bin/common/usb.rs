//! The USB serial port that carries the log.

use usb_device::bus::UsbBusAllocator;
use usb_device::prelude::*;
use usbd_serial::{CdcAcmClass, USB_CLASS_CDC};

use super::log;
use super::shared::Shared;
use crate::BOARD;
use crate::chip::hal::usb::UsbBus;

/// The pair that pid.codes sets aside for testing. A product needs its own.
const IDENTITY: UsbVidPid = UsbVidPid(0x1209, 0x0001);

const PACKET_BYTES: usize = 64;

struct Port {
    device: UsbDevice<'static, UsbBus>,
    serial: CdcAcmClass<'static, UsbBus>,
}

static PORT: Shared<Option<Port>> = Shared::new(None);

/// Appears on the bus. From now on, `USBCTRL_IRQ` must call [`service`].
pub fn start(bus: UsbBus) {
    let allocator = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus));
    let allocator = &*allocator.expect("USB starts once");
    let serial = CdcAcmClass::new(allocator, PACKET_BYTES as u16);
    let names = StringDescriptors::default()
        .manufacturer("Springtail")
        .product("Springtail log")
        .serial_number(BOARD.name);
    let builder = UsbDeviceBuilder::new(allocator, IDENTITY)
        .device_class(USB_CLASS_CDC)
        .strings(&[names])
        // With smaller packets on endpoint 0, Windows fails to enumerate an RP2040.
        .and_then(|builder| builder.max_packet_size_0(PACKET_BYTES as u8));
    let Ok(builder) = builder else {
        panic!("the USB descriptors are invalid");
    };
    let device = builder.build();
    PORT.with(|port| *port = Some(Port { device, serial }));
}

/// Answers the host, and sends it a packet of the log if it has taken the last. Never waits.
pub fn service() {
    PORT.with(|port| {
        let Some(Port { device, serial }) = port else {
            return;
        };
        if device.poll(&mut [serial]) {
            // Left unread, bytes from the host would keep the interrupt raised.
            let _unwanted = serial.read_packet(&mut [0; PACKET_BYTES]);
        }
        log::set_port_open(device.state() == UsbDeviceState::Configured && serial.dtr());
        // A host holds a full packet back until a shorter one follows.
        log::drain(PACKET_BYTES - 1, |bytes| serial.write_packet(bytes).is_ok());
    });
}

/// Begins a new log if a host has just started to listen, and returns whether one has.
pub fn greet_new_host() -> bool {
    let arrived = log::admit_new_host();
    if arrived {
        // The zero goes in a packet of its own, which may be lost: a host that clears a halt
        // resets its data toggle, and the HAL does not.
        service();
        log::greet();
    }
    arrived
}

/// Takes the port back for the panic handler.
///
/// # Safety
///
/// Code that was using this module must never resume.
pub unsafe fn reclaim() {
    // SAFETY: as promised by the caller.
    unsafe { PORT.reclaim() };
}

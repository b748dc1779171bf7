"""Runs on the Pico as code.py: the least that can turn a press into a frame."""

import board
import keypad
import neopixel

pins = [getattr(board, f"GP{number}") for number in range(2, 15)]
keys = keypad.Keys(pins, value_when_pressed=False, interval=0.001, debounce_threshold=2)
pixels = neopixel.NeoPixel(board.GP0, 256)
print("ready")
while True:
    event = keys.events.get()
    if event and event.pressed:
        pixels[0] = event.key_number + 1

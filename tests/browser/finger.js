// A test taps far faster than a person. This dates each tap a second after the one before, with no
// waiting. While `finger.quick` is set they are 150 ms apart, however busy the machine is.

const finger = (window.finger = { quick: false, at: 0 });

for (const type of ["mousedown", "click"]) {
  const date = (event) => {
    if (type === "mousedown")
      finger.at = finger.quick ? finger.at + 150 : Math.max(finger.at, event.timeStamp) + 1000;
    if (event.detail) Object.defineProperty(event, "timeStamp", { value: finger.at });
  };
  addEventListener(type, date, { capture: true });
}

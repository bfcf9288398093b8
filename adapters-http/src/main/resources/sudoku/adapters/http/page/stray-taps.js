// The first tap of two may close the list or scroll the page. The second must not press what has come under the finger.

const DOUBLE_TAP_MILLISECONDS = 500;
const FINGER_PIXELS = 30;

export function ignoreStrayTaps() {
  let last;

  /** A click that a key or a label makes is no tap. */
  function screen(click) {
    if (click.detail === 0 || !isOnItsTarget(click)) {
      return;
    }
    if (last && isDouble(last, click) && !isOnItsTarget(last)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  }

  document.addEventListener("click", screen, { capture: true });
}

function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < FINGER_PIXELS;
}

function isOnItsTarget({ target, clientX, clientY }) {
  return target.contains(document.elementFromPoint(clientX, clientY));
}

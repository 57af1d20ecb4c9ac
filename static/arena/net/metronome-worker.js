/** A hidden tab's timers are slowed to one a second or less, but a worker's are not. */

setInterval(() => postMessage(null), 1000 / 60);

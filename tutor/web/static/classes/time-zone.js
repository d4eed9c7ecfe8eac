/** A new class starts in the browser's time zone. */
const zones = document.querySelector("[data-guess]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (timeZone && ![...zones.options].some((option) => option.value === timeZone)) zones.add(new Option(timeZone));
if (timeZone) zones.value = timeZone;

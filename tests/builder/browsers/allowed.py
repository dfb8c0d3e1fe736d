"""What the built site may use although one of the oldest browsers lacks it, and why."""

CSS = {
    "at-rules.media.forced-colors": "a browser without the query has no such mode",
    "at-rules.property": "an unregistered length is worked out where it is used",
    "properties.-webkit-tap-highlight-color": "turns off what only those browsers do",
    "properties.-webkit-touch-callout": "turns off what only iOS does",
    "properties.accent-color": "controls keep the browser's colour",
    "properties.contain-intrinsic-size": "only goes with content-visibility",
    "properties.content-visibility": "only saves time",
    "properties.cursor.default": "iOS has no cursor",
    "properties.cursor.grabbing": "iOS has no cursor",
    "properties.cursor.pointer": "iOS has no cursor",
    "properties.font-family.ui-rounded": "the next font is used",
    "properties.forced-color-adjust": "matters only under forced colours",
    "properties.outline": "Safari draws it with square corners",
    "properties.overflow-anchor": "turns off what Safari does not do",
    "properties.overscroll-behavior": "the page scrolls on at the end of a box",
    "properties.resize": "a text box keeps its size",
    "properties.scrollbar-color": "scroll bars keep the browser's look",
    "properties.scrollbar-width": "scroll bars keep the browser's look",
    "properties.text-size-adjust": "desktop browsers do not enlarge text",
    "properties.text-wrap": "lines break less evenly",
    "selectors.-moz-range-thumb": "the others have -webkit-slider-thumb",
    "selectors.-moz-range-track": "the others have -webkit-slider-runnable-track",
    "selectors.-webkit-slider-runnable-track": "Firefox has -moz-range-track",
    "selectors.-webkit-slider-thumb": "Firefox has -moz-range-thumb",
    "selectors.-webkit-scrollbar": "Firefox has scrollbar-width",
    "selectors.marker": "Safari takes only its colour and size",
}

SCRIPTS = {
    "api.AudioParam.linearRampToValueAtTime": "a sound may step where it should glide",
    "api.CSSStyleSheet.replaceSync": "only goes with adoptedStyleSheets",
    "api.Document.adoptedStyleSheets": "tested for first",
    "api.Element.gesturestart_event": "stops a gesture that only iOS has",
    "api.Element.touchmove_event": "desktop Safari has no touch",
    "api.Element.touchstart_event": "desktop Safari has no touch",
    "api.Element.wheel_event": "iOS has no wheel",
    "api.HTMLCanvasElement.contextrestored_event": "only asks for a redraw",
    "api.MessageEvent.userActivation": "navigator's, which is tested for first",
    "api.Navigator.vibrate": "tested for first",
    "api.Window.appinstalled_event": "a browser without it offers no app",
    "api.Window.beforeinstallprompt_event": "a browser without it offers no app",
    "api.Window.devicePixelRatio": "Safari leaves the page's zoom out of it",
    "javascript.builtins.Error.stackTraceLimit": "only lengthens error reports",
    "javascript.builtins.JSON.rawJSON": "tested for first",
}

# The game or Brython has a name of its own that is spelt like the last part of these.
NAMESAKES = {
    "api.Blob.bytes",
    "api.FileSystemHandle.move",
    "api.FontFaceSet.check",
    "api.Navigator.ink",
    "api.Navigator.install",
    "api.Navigator.ml",
    "api.Navigator.share",
    "api.Notification.tag",
    "api.VideoFrame.flip",
    "javascript.builtins.Iterator.drop",
    "javascript.builtins.Iterator.take",
}

ALLOWED = {f"css.{feature}" for feature in CSS} | set(SCRIPTS) | NAMESAKES

// Keeps the window responsive while the engine has every core busy.
#pragma once

namespace freshet::ui {

// Lowers the calling thread's priority a little. On Linux the threads that it starts, such as
// the engine's, inherit that; Windows and macOS favour the window's thread by themselves.
void yieldToWindow();

} // namespace freshet::ui

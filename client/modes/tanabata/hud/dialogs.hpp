#pragma once

#include "client/modes/tanabata/hud/hud.hpp"

namespace leyline::tanabata::front {

enum class MenuChoice { None, Resume, Reference, Settings, Debug, SaveAndQuit, Abandon };

[[nodiscard]] MenuChoice draw_menu(const Hud& hud, bool enabled, bool testing);

// The entries "ask.<topic>.*". Returns the answer in the frame in which it is given.
[[nodiscard]] std::optional<bool> ask(const Hud& hud, const std::string& topic,
                                      const std::vector<ui::Argument>& arguments = {});

// These ask about the order in question, and give it or drop it.
void ask_before_skipping(const Hud& hud, DialogState& dialogs);
void ask_before_costly(const Hud& hud, DialogState& dialogs);
void ask_before_ending_phase(const Hud& hud, DialogState& dialogs);

// The vote between ending a won run and playing on. Returns whether it should stay open.
[[nodiscard]] bool draw_victory(const Hud& hud);

}  // namespace leyline::tanabata::front

#pragma once

#include <array>

#include "client/ui/keys.hpp"

namespace leyline::tanabata::front::keys {

using ui::Control;
using ui::Key;

inline constexpr Control kAdvance{"tanabata.advance", Key::Space};
inline constexpr Control kPause{"tanabata.pause", Key::P};
inline constexpr Control kSpeed{"tanabata.speed", Key::F};
inline constexpr Control kBook{"tanabata.book", Key::B};
inline constexpr Control kClick{"tanabata.click", Key::Enter};
inline constexpr Control kRemove{"tanabata.remove", Key::Delete};
inline constexpr Control kUp{"tanabata.up", Key::Up};
inline constexpr Control kDown{"tanabata.down", Key::Down};
inline constexpr Control kLeft{"tanabata.left", Key::Left};
inline constexpr Control kRight{"tanabata.right", Key::Right};
inline constexpr Control kZoomIn{"tanabata.zoom_in", Key::Equal};
inline constexpr Control kZoomOut{"tanabata.zoom_out", Key::Hyphen};
inline constexpr Control kShowAll{"tanabata.show_all", Key::Home};
inline constexpr Control kUndo{"tanabata.undo", Key::Z};
inline constexpr Control kReroll{"tanabata.reroll", Key::R};
inline constexpr Control kDowngrade{"tanabata.downgrade", Key::D};
inline constexpr Control kBlueprints{"tanabata.blueprints", Key::M};
inline constexpr Control kOverlay{"tanabata.overlay", Key::V};
inline constexpr Control kDebug{"tanabata.debug", Key::I};

inline constexpr std::array kAll{kAdvance, kPause,     kSpeed,      kBook,    kClick,   kRemove,  kUp,
                                 kDown,    kLeft,      kRight,      kZoomIn,  kZoomOut, kShowAll, kUndo,
                                 kReroll,  kDowngrade, kBlueprints, kOverlay, kDebug};

}  // namespace leyline::tanabata::front::keys

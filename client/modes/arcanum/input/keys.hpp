#pragma once

#include <array>

#include "client/ui/keys.hpp"

namespace leyline::arcanum::front::keys {

using ui::Control;
using ui::Key;

// In the order of the shop's cards. Where there are more towers or spells, the keys go with the page shown.
inline constexpr std::array kTowers{Control{"arcanum.tower_1", Key::Num1}, Control{"arcanum.tower_2", Key::Num2},
                                    Control{"arcanum.tower_3", Key::Num3}, Control{"arcanum.tower_4", Key::Num4},
                                    Control{"arcanum.tower_5", Key::Num5}, Control{"arcanum.tower_6", Key::Num6}};
inline constexpr Control kWall{"arcanum.wall", Key::Num7};
inline constexpr Control kMoreTowers{"arcanum.more_towers", Key::Num8};
inline constexpr std::array kSpells{Control{"arcanum.spell_1", Key::Q}, Control{"arcanum.spell_2", Key::W},
                                    Control{"arcanum.spell_3", Key::E}, Control{"arcanum.spell_4", Key::R}};
inline constexpr Control kMoreSpells{"arcanum.more_spells", Key::Y};
inline constexpr std::array kCursor{Control{"arcanum.up", Key::Up}, Control{"arcanum.right", Key::Right},
                                    Control{"arcanum.down", Key::Down}, Control{"arcanum.left", Key::Left}};
inline constexpr Control kClick{"arcanum.click", Key::Enter};
inline constexpr Control kMove{"arcanum.move", Key::M};
inline constexpr Control kUpgrade{"arcanum.upgrade", Key::U};
inline constexpr Control kInscribe{"arcanum.inscribe", Key::I};
inline constexpr Control kTargeting{"arcanum.targeting", Key::T};
inline constexpr Control kSell{"arcanum.sell", Key::X};
inline constexpr Control kUndo{"arcanum.undo", Key::Z};
inline constexpr Control kRally{"arcanum.rally", Key::B};
inline constexpr Control kDevice{"arcanum.device", Key::V};
inline constexpr Control kSkills{"arcanum.skills", Key::K};
inline constexpr Control kNextWave{"arcanum.next_wave", Key::N};
inline constexpr Control kSpeed{"arcanum.speed", Key::F};
inline constexpr Control kPause{"arcanum.pause", Key::Space};
inline constexpr Control kPing{"arcanum.ping", Key::G};
inline constexpr Control kZoomIn{"arcanum.zoom_in", Key::Equal};
inline constexpr Control kZoomOut{"arcanum.zoom_out", Key::Hyphen};
inline constexpr Control kShowAll{"arcanum.show_all", Key::Home};
inline constexpr Control kDebug{"arcanum.debug", Key::F3};

inline constexpr std::array kAll{kNextWave,  kPause,     kSpeed,     kMove,       kUpgrade,   kSell,       kInscribe,
                                 kTargeting, kUndo,      kRally,     kDevice,     kSkills,    kWall,       kTowers[0],
                                 kTowers[1], kTowers[2], kTowers[3], kTowers[4],  kTowers[5], kMoreTowers, kSpells[0],
                                 kSpells[1], kSpells[2], kSpells[3], kMoreSpells, kCursor[0], kCursor[2],  kCursor[3],
                                 kCursor[1], kClick,     kPing,      kZoomIn,     kZoomOut,   kShowAll,    kDebug};

}  // namespace leyline::arcanum::front::keys

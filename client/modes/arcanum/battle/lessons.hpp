#pragma once

#include <span>

#include "client/modes/arcanum/battle/hud.hpp"

namespace leyline::arcanum::front {

// The name under which a profile remembers that the lessons are over.
inline constexpr std::string_view kLessonsStory = "prompts";

// A prompt that stays until the player does what it says, or its waves have passed.
struct Lesson {
    std::string_view id;
    int first_wave = 0;
    int last_wave = 0;
    bool (*done)(const View&, const PlayerSeen&) = nullptr;
    std::optional<Point> (*place)(const View&) = nullptr;  // to point at on the field
    std::string_view widget;                               // to point at in the HUD
};

// Teaches the first map by doing, one thing at a time.
class Lessons {
public:
    Lessons();

    [[nodiscard]] static std::span<const Lesson> all();

    void follow(const View& view, const PlayerSeen& player);

    // Null between lessons.
    [[nodiscard]] const Lesson* current() const { return due_ ? &remaining_.front() : nullptr; }
    [[nodiscard]] bool finished() const { return remaining_.empty(); }

    // Draw it after the widgets that it may point at.
    void draw(Hud& hud);

private:
    std::vector<Lesson> remaining_;
    bool due_ = false;
};

}  // namespace leyline::arcanum::front

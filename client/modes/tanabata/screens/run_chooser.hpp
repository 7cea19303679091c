#pragma once

#include <optional>

#include "client/modes/tanabata/screens/festival.hpp"

namespace leyline::tanabata::front {

// The terms of the next run, and the dialogs in which they are chosen and unlocked.
class RunChooser {
public:
    explicit RunChooser(const pb::Content& content);

    [[nodiscard]] const Setting& terms() const { return terms_; }
    [[nodiscard]] v1::MatchOptions options() const;

    void open(pb::UnlockKind kind) { choosing_ = kind; }

    // What is chosen, and the score that it gives.
    void draw(const Festival& festival, const gfx::Rect& place);
    void draw_dialogs(const Festival& festival);

private:
    struct Offer {
        Unlockable thing;
        const gfx::Sprite* picture = nullptr;
        ui::Tooltip card;
        bool chosen = false;
    };

    void draw_difficulties(const Festival& festival, gfx::Rect& rest, float height);
    void draw_variants(const Festival& festival, gfx::Rect row);
    [[nodiscard]] std::vector<Offer> offers(const Festival& festival, pb::UnlockKind kind) const;
    void draw_offer(const Festival& festival, gfx::Rect rest, const Offer& offer);
    void choose(const pb::Content& content, const Unlockable& thing);
    void ask_before_buying(const Festival& festival, const Unlockable& thing);
    [[nodiscard]] std::string score_line(const Festival& festival) const;

    Setting terms_;
    std::optional<pb::UnlockKind> choosing_;
    std::optional<Unlockable> buying_;
    std::optional<Unlockable> bought_;  // it is chosen once the profile has it
};

}  // namespace leyline::tanabata::front

#pragma once

#include "client/net/rivalry.hpp"
#include "client/ui/dictionary.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

// What the parts of a versus match's screen work with, for one frame.
struct VersusHud {
    ui::Ui& ui;
    const ui::Dictionary& words;
    const Rivalry& rivalry;
    const v1::Versus& terms;
    const gfx::Sprite& score_icon;

    [[nodiscard]] const v1::Standings& standings() const { return rivalry.standings(); }
    [[nodiscard]] const v1::Standings::Seat& seat(Seat index) const {
        return standings().seats(static_cast<int>(index.value));
    }
    [[nodiscard]] const v1::Standings::Field& field_of(Seat index) const {
        return standings().fields(static_cast<int>(seat(index).field()));
    }

    [[nodiscard]] std::string name_of(Seat index) const;
    [[nodiscard]] std::string name_of(versus::FieldIndex field) const;

    // The best first.
    [[nodiscard]] std::vector<Seat> order() const;

    // The seat's place or, until it has one, where its score would put it.
    [[nodiscard]] std::uint32_t rank_of(Seat index) const;

    // A line of a list of them.
    void draw_seat(Seat index, gfx::Rect line, float size) const;
};

class StandingsPanel {
public:
    // Returns the field of a row that was clicked.
    [[nodiscard]] std::optional<versus::FieldIndex> draw(const VersusHud& hud, gfx::Rect place,
                                                         versus::FieldIndex shown);

    // As last drawn.
    [[nodiscard]] const gfx::Rect& place() const { return place_; }

private:
    std::optional<bool> folded_;  // once the player has chosen
    gfx::Rect place_;
};

}  // namespace leyline::client

#pragma once

#include "client/editor/edited_waves.hpp"
#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum::front {

class EditedWaves final : public editor::EditedWavesOf<pb::Wave> {
public:
    // The board is that of the map, and must outlive it.
    EditedWaves(pb::Map& map, const Board& board) : EditedWavesOf(*map.mutable_waves()), board_(board) {}

    [[nodiscard]] std::vector<editor::EnemyOnOffer> enemies(const ui::Dictionary& words) const override;
    [[nodiscard]] std::vector<editor::Dial> group_dials(int wave, int group, const ui::Dictionary& words) override;
    [[nodiscard]] std::vector<editor::Dial> wave_dials(int /*wave*/, const ui::Dictionary& /*words*/) override {
        return {};
    }
    [[nodiscard]] editor::WaveFigures figures(int wave) const override;

private:
    const Board& board_;
};

}  // namespace leyline::arcanum::front

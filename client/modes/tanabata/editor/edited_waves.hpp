#pragma once

#include "client/editor/edited_waves.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata::front {

class EditedWaves final : public editor::EditedWavesOf<pb::Wave> {
public:
    // Both must outlive it.
    EditedWaves(pb::Map& map, const pb::Content& content)
        : EditedWavesOf(*map.mutable_wave_table()), map_(map), content_(content) {}

    [[nodiscard]] std::vector<editor::EnemyOnOffer> enemies(const ui::Dictionary& words) const override;
    [[nodiscard]] std::vector<editor::Dial> group_dials(int wave, int group, const ui::Dictionary& words) override;
    [[nodiscard]] std::vector<editor::Dial> wave_dials(int wave, const ui::Dictionary& words) override;
    [[nodiscard]] editor::WaveFigures figures(int wave) const override;

private:
    pb::Map& map_;
    const pb::Content& content_;
};

// Waves go by their numbers here.
[[nodiscard]] bool deals_miner_before(const pb::Map& map, int number);
void deal_miner_before(pb::Map& map, int number, bool dealt);

}  // namespace leyline::tanabata::front

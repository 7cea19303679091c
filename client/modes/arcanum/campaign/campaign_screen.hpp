#pragma once

#include "client/modes/arcanum/campaign/lore_screen.hpp"

namespace leyline::arcanum::front {

// Chooses a map and a difficulty, continues a saved run, and leads to the Tome.
class CampaignScreen final : public LoreScreen {
public:
    explicit CampaignScreen(client::Context& game) : LoreScreen(game) {}

private:
    [[nodiscard]] std::string_view page_name() const override { return "arcanum.campaign"; }
    [[nodiscard]] bool tells_new_stories() const override { return true; }
    void draw_page(ui::Ui& ui) override;

    void follow_frontier();
    void draw_briefing(ui::Ui& ui, const gfx::Rect& place);
    void draw_difficulty(ui::Ui& ui, const gfx::Rect& place, const pb::Difficulty& difficulty);
    void draw_saved_run(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run);
    void draw_tome_button(ui::Ui& ui);
    void confirm_new_run(ui::Ui& ui);

    // Empty if it is open.
    [[nodiscard]] std::string lock_reason(const pb::Difficulty& difficulty) const;

    void start();
    [[nodiscard]] client::Session::OnReply entering_battle();

    const pb::Map* frontier_ = nullptr;  // the furthest map that is open
    const pb::Map* map_ = nullptr;
    const pb::Difficulty* difficulty_ = nullptr;
    bool confirming_ = false;
    bool waiting_ = false;
};

}  // namespace leyline::arcanum::front

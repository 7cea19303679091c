#pragma once

#include <gmock/gmock.h>

#include <array>

#include "client/editor/draft_folder.hpp"
#include "client/modes/arcanum/editor/editable_mode.hpp"
#include "client/modes/tanabata/editor/editable_mode.hpp"
#include "shared/modes/registry.hpp"
#include "tests/support/paths.hpp"

namespace leyline::editor {

class Drafts : public testing::Test {
protected:
    [[nodiscard]] Draft blank(const EditableMode& mode, const std::string& name = "Mine") const {
        return drafts.create(mode, name, mode.blank());
    }

    [[nodiscard]] static const Rules& stock(const EditableMode& mode) {
        return *stock_rules().find(mode.rules.id())->second;
    }

    static std::size_t brush_named(const Draft& draft, std::string_view id) {
        const auto brushes = draft.document().ground().brushes();
        return std::ranges::find(brushes, id, &Brush::id) - brushes.begin();
    }

    static void paint(Draft& draft, std::string_view brush, const std::vector<Cell>& cells) {
        draft.change([&] { draft.document().ground().paint(cells, brush_named(draft, brush)); });
    }

    static void drag(Draft& draft, std::string_view brush, Cell from, Cell to) {
        std::vector<Cell> cells = cells_between(draft.document().ground(), from, to);
        cells.insert(cells.begin(), from);
        paint(draft, brush, cells);
    }

    static std::string_view painted(const Draft& draft, Cell cell) {
        return draft.document().ground().brushes()[draft.document().ground().brush_at(cell)].id;
    }

    static Dial dial(const std::vector<Dial>& dials, std::string_view id) {
        return dials.at(std::ranges::find(dials, id, &Dial::id) - dials.begin());
    }

    // A road from the portal to the citadel, and one plot beside it.
    [[nodiscard]] Draft playable_map(const std::string& name = "Mine") const {
        Draft draft = blank(maps, name);
        drag(draft, "road", {0, 5}, {17, 6});
        paint(draft, "plot", {{4, 4}});
        return draft;
    }

    [[nodiscard]] std::vector<Mistake> mistakes(const Draft& draft) const { return draft.review(words).mistakes; }

    static auto says(const std::string& text) { return testing::Field(&Mistake::text, testing::HasSubstr(text)); }
    static auto says_at(const std::string& text, Cell cell) {
        return testing::AllOf(says(text), testing::Field(&Mistake::cell, cell));
    }

    const EditableMode& maps = arcanum::front::editable_mode();
    const EditableMode& boards = tanabata::front::editable_mode();
    std::array<const EditableMode*, 2> modes{&maps, &boards};
    test::TempFolder data;
    DraftFolder drafts{data.path(), modes};
    ui::Dictionary words{test::asset_folder() / "locales", "en"};
};

}  // namespace leyline::editor

#pragma once

#include "client/modes/tanabata/hud/wording.hpp"
#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::front {

enum class Chapter { Rules, Towers, Enemies, Abilities, Waves };

struct Table {
    struct Column {
        std::string heading;
        float width = 0;  // 0 for the last, which takes the rest and wraps
    };
    struct Row {
        std::vector<std::string> cells;
        const TowerKind* tower = nullptr;  // what it shows a picture of
        const pb::EnemyKind* enemy = nullptr;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    float row_height = 46;  // the least

    // Where each row ends, as last measured for a width.
    std::vector<float> row_ends;
    float measured_width = 0;
};

// The waves are those of this map on this difficulty.
[[nodiscard]] Table reference_table(const Wording& words, const std::shared_ptr<const Catalog>& catalog,
                                    Chapter chapter, const pb::Map& map, const pb::Difficulty& difficulty);

// The dialog that shows those tables.
class Reference {
public:
    // The map is one of the catalog's. For a lesson, the default map is described.
    Reference(std::shared_ptr<const Catalog> catalog, const pb::Map& map, std::string_view difficulty,
              Chapter chapter = Chapter::Rules);

    // Returns whether the player has closed it.
    [[nodiscard]] bool draw(ui::Ui& ui, const Looks& looks, const Wording& words);

private:
    bool draw_tabs(ui::Ui& ui, const Wording& words, gfx::Rect& rest);

    std::shared_ptr<const Catalog> catalog_;
    const pb::Map* map_;
    std::size_t chapter_;
    std::size_t difficulty_ = 0;
    Table table_;
};

}  // namespace leyline::tanabata::front

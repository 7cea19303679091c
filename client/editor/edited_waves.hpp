#pragma once

#include <google/protobuf/repeated_field.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/editor/dial.hpp"
#include "client/ui/dictionary.hpp"
#include "shared/content/content.hpp"

namespace leyline::editor {

// As many as the composer can show well, and fewer than either mode allows.
inline constexpr int kMostWaves = 100;
inline constexpr int kMostGroups = 20;

struct WaveFigures {
    double enemies = 0;
    double health = 0;
    double reward = 0;  // in what "editor.<mode>.reward" names
};

struct EnemyOnOffer {
    std::string id;
    std::string name;
    double health = 0;
    double speed = 0;
    bool flies = false;
};

// The waves of a map that is being edited. Waves and groups count from 0, and there is always one of each.
class EditedWaves {
public:
    virtual ~EditedWaves() = default;

    [[nodiscard]] virtual int count() const = 0;
    virtual void repeat(int wave) = 0;
    virtual void remove(int wave) = 0;
    virtual void swap_with_next(int wave) = 0;

    [[nodiscard]] virtual int groups(int wave) const = 0;
    virtual void repeat_last_group(int wave) = 0;
    virtual void remove_group(int wave, int group) = 0;

    [[nodiscard]] virtual const std::string& enemy(int wave, int group) const = 0;
    virtual void set_enemy(int wave, int group, const std::string& enemy) = 0;

    [[nodiscard]] virtual std::vector<EnemyOnOffer> enemies(const ui::Dictionary& words) const = 0;
    [[nodiscard]] virtual std::vector<Dial> group_dials(int wave, int group, const ui::Dictionary& words) = 0;
    [[nodiscard]] virtual std::vector<Dial> wave_dials(int wave, const ui::Dictionary& words) = 0;
    [[nodiscard]] virtual WaveFigures figures(int wave) const = 0;
};

// What is alike in both defences' Wave messages.
template <typename Wave>
class EditedWavesOf : public EditedWaves {
public:
    using Table = google::protobuf::RepeatedPtrField<Wave>;

    explicit EditedWavesOf(Table& table) : table_(table) {}

    [[nodiscard]] int count() const final { return table_.size(); }

    void repeat(int wave) final {
        table_.Add(Wave{table_[wave]});
        for (int last = count() - 1; last > wave + 1; --last) table_.SwapElements(last, last - 1);
        renumber();
    }

    void remove(int wave) final {
        table_.DeleteSubrange(wave, 1);
        renumber();
    }

    void swap_with_next(int wave) final {
        table_.SwapElements(wave, wave + 1);
        renumber();
    }

    [[nodiscard]] int groups(int wave) const final { return table_[wave].groups_size(); }

    void repeat_last_group(int wave) final {
        const auto last = table_[wave].groups(groups(wave) - 1);
        *table_[wave].add_groups() = last;
    }

    void remove_group(int wave, int group) final { table_[wave].mutable_groups()->DeleteSubrange(group, 1); }

    [[nodiscard]] const std::string& enemy(int wave, int group) const final {
        return table_[wave].groups(group).enemy();
    }

    void set_enemy(int wave, int group, const std::string& enemy) final {
        table_[wave].mutable_groups(group)->set_enemy(enemy);
    }

    // For MapDocument::check_shape.
    void check_shape(const std::string& field) const {
        if (table_.empty() || std::ranges::any_of(table_, [](const Wave& wave) { return wave.groups().empty(); }))
            throw ContentError{field, "must have a wave, and each wave a group"};
    }

protected:
    Table& table_;

private:
    void renumber() {
        for (int wave = 0; wave < count(); ++wave) table_[wave].set_id(std::to_string(wave + 1));
    }
};

}  // namespace leyline::editor

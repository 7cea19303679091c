#include "client/modes/tanabata/lessons.hpp"

#include "client/modes/tanabata/advice.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

using Test = std::function<bool(const Board&, const Deeds&)>;
using Finder = std::optional<Hex> (*)(const Board&);

// The first step of the present phase that is not done is the one shown.
struct Step {
    int round = 0;  // counted from 1
    pb::Phase phase = pb::PHASE_BUILD;
    const char* key = "";
    Test done;  // a step without one lasts until its phase ends
    Finder hex = nullptr;
    const char* widget = "";
};

Test placed(int count) {
    return [count](const Board& board, const Deeds& /*deeds*/) { return board.standing.placed >= count; };
}

Test did(bool Deeds::* deed) {
    return [deed](const Board& /*board*/, const Deeds& deeds) { return deeds.*deed; };
}

bool miner_placed(const Board& board, const Deeds& /*deeds*/) { return !board.standing.miner_next; }
bool hurried(const Board& board, const Deeds& /*deeds*/) { return game_speed(board) > 1; }
bool keeps_used(const Board& board, const Deeds& /*deeds*/) { return keeps_left(board) == 0 || !tower_to_keep(board); }

std::optional<Hex> newest_tower(const Board& board, const std::function<bool(const Tower&)>& fits) {
    const auto found = std::find_if(board.towers.rbegin(), board.towers.rend(), fits);
    return found != board.towers.rend() ? std::optional{found->hex} : std::nullopt;
}

template <Role Wanted>
std::optional<Hex> newest(const Board& board) {
    return newest_tower(board, [](const Tower& tower) { return tower.kind->role == Wanted; });
}

bool keep_left_for_a_gem(const Board& board, const Deeds& /*deeds*/) {
    const auto marked_miner = [](const Tower& tower) { return tower.marked && tower.kind->role == Role::Miner; };
    return std::ranges::count_if(board.towers, marked_miner) < static_cast<int>(board.content().rounds().keeps());
}

bool nothing_to_craft(const Board& board, const Deeds& /*deeds*/) {
    return std::ranges::none_of(prospects(board),
                                [](const Prospect& each) { return each.refusal == pb::REFUSAL_NONE; });
}

Test or_nothing_to_craft(Test test) {
    return [either = std::move(test)](const Board& board, const Deeds& deeds) {
        return either(board, deeds) || nothing_to_craft(board, deeds);
    };
}

constexpr pb::Phase kBuild = pb::PHASE_BUILD;
constexpr pb::Phase kSelect = pb::PHASE_SELECTION;
constexpr pb::Phase kWave = pb::PHASE_WAVE;

std::vector<Step> basics_steps() {
    return {{1, kBuild, "first_tower", placed(1), site_for_gem},
            {1, kBuild, "second_tower", placed(2), site_for_gem},
            {1, kBuild, "block", {}, site_for_detour},
            {1, kSelect, "first_keep", keeps_used, tower_to_keep},
            {1, kSelect, "first_start", {}, nullptr, "phase"},
            {1, kWave, "dark", did(&Deeds::inspected_tower), newest<Role::Attack>},
            {1, kWave, "leak", hurried, nullptr, "speed.4"},
            {1, kWave, "miner_soon"},
            {2, kBuild, "first_miner", miner_placed, site_for_miner},
            {2, kBuild, "chain", {}, site_for_gem},
            {2, kSelect, "slow_down", std::not_fn(hurried), nullptr, "speed.1"},
            {2, kWave, "fire"}};
}

std::vector<Step> energy_steps() {
    return {{1, kBuild, "costly", placed(1), site_for_miner},
            {1, kBuild, "beside", placed(2), site_for_gem},
            {1, kBuild, "second_miner", placed(3), site_for_miner},
            {1, kBuild, "beside", placed(4), site_for_gem},
            {1, kBuild, "one_network", did(&Deeds::inspected_miner), newest<Role::Miner>},
            {1, kSelect, "unmark", keep_left_for_a_gem, newest<Role::Miner>},
            {1, kWave, "drain", {}, nullptr, "ore"},
            {2, kBuild, "refill", placed(1), site_for_miner},
            {2, kSelect, "unmark", keep_left_for_a_gem, newest<Role::Miner>},
            {2, kWave, "scarce"}};
}

std::vector<Step> walls_steps() {
    return {{1, kBuild, "checkpoints", miner_placed, site_for_miner},
            {1, kBuild, "beside", placed(2), site_for_gem},
            {1, kBuild, "maze", {}, site_for_detour},
            {1, kSelect, "harden", keeps_used, tower_to_keep},
            {1, kWave, "enemy", did(&Deeds::inspected_enemy)},
            {2, kBuild, "remove", did(&Deeds::removed), newest<Role::Wall>},
            {2, kBuild, "miner", miner_placed, site_for_miner},
            {2, kBuild, "beside", placed(2), site_for_gem},
            {2, kBuild, "never_sealed", {}, site_for_detour},
            {2, kSelect, "cut_chain", keeps_used, tower_to_keep},
            {2, kWave, "mvp"}};
}

std::vector<Step> crafting_steps() {
    const Test book_used = [](const Board& /*board*/, const Deeds& deeds) {
        return deeds.book_open || deeds.recipe_chosen;
    };
    std::vector<Step> steps{{1, kBuild, "dealt", miner_placed, site_for_miner},
                            {1, kBuild, "ingredients", {}, site_for_gem},
                            {1, kWave, "crafted"},
                            {2, kBuild, "merges", miner_placed, site_for_miner}};
    for (const int round : {1, 2, 3}) {
        steps.push_back(
            {round, kSelect, round == 1 ? "open_book" : "book_again", or_nothing_to_craft(book_used), nullptr, "book"});
        steps.push_back(
            {round, kSelect, "choose_recipe", or_nothing_to_craft(did(&Deeds::recipe_chosen)), nullptr, "recipe.0"});
        steps.push_back({round, kSelect, "choose_place", nothing_to_craft});
    }
    return steps;
}

std::vector<Step> practice_steps() {
    return {{1, kBuild, "camera",
             [](const Board& board, const Deeds& deeds) { return deeds.moved_camera || board.standing.placed > 0; }},
            {2, kBuild, "next_wave", did(&Deeds::read_next_wave), nullptr, "wave.0"},
            {3, kBuild, "plan", placed(2)},
            {4, kBuild, "levels", placed(2)},
            {6, kBuild, "shields", placed(2), nullptr, "wave.0"},
            {10, kBuild, "boss", placed(2)}};
}

// What any round of the guided lessons asks for, where they have nothing new to say.
std::vector<Step> routine(int round) {
    return {{round, kBuild, "miner", miner_placed, site_for_miner},
            {round, kBuild, "more", {}, site_for_gem},
            {round, kSelect, "keep", keeps_used, tower_to_keep},
            {round, kSelect, "start", {}, nullptr, "phase"},
            {round, kWave, "hurry", hurried, nullptr, "speed.4"}};
}

std::vector<Step> steps_of(const std::string& lesson, int round) {
    if (lesson == "practice") return practice_steps();
    std::vector<Step> steps;
    if (lesson == "basics") steps = basics_steps();
    if (lesson == "energy") steps = energy_steps();
    if (lesson == "walls") steps = walls_steps();
    if (lesson == "crafting") steps = crafting_steps();
    std::ranges::move(routine(round), std::back_inserter(steps));
    return steps;
}

}  // namespace

std::optional<Hint> hint_for(const Board& board, const Deeds& deeds) {
    if (!board.setting.map->lesson()) return std::nullopt;
    const int round = board.standing.phase_number / 3 + 1;
    for (const Step& step : steps_of(board.setting.map->id(), round)) {
        if (step.round != round || step.phase != board.standing.phase || (step.done && step.done(board, deeds)))
            continue;
        const std::optional<Hex> hex = step.hex != nullptr ? step.hex(board) : std::nullopt;
        if (hex || step.hex == nullptr) return Hint{step.key, step.widget, hex};
    }
    return std::nullopt;
}

const pb::Map* lesson_after(const pb::Content& content, std::string_view id) {
    const auto& maps = content.maps();
    const auto present = std::ranges::find(maps, id, &pb::Map::id);
    if (present == maps.end()) return nullptr;
    const auto next = std::ranges::find_if(std::next(present), maps.end(), &pb::Map::lesson);
    return next != maps.end() ? &*next : nullptr;
}

}  // namespace leyline::tanabata

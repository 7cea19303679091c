#include "shared/modes/tanabata/model/progress.hpp"

#include "shared/match/mode.hpp"

namespace leyline::tanabata {

pb::Progress read_progress(const v1::Profile& profile) {
    pb::Progress progress;
    if (!progress.ParseFromString(std::string{progress_of(profile, kModeId)})) progress.Clear();
    return progress;
}

pb::Record record_of(const pb::Progress& progress, std::string_view difficulty) {
    const auto found = std::ranges::find(progress.records(), difficulty, &pb::Record::difficulty);
    return found != progress.records().end() ? *found : pb::Record{};
}

bool has_finished(const pb::Progress& progress, std::string_view lesson) {
    return std::ranges::find(progress.lessons(), lesson) != progress.lessons().end();
}

}  // namespace leyline::tanabata

#include "client/editor/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/content/content_json.hpp"
#include "shared/content/pack_layout.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::editor {
namespace {

using google::protobuf::Message;

constexpr std::size_t kMostUndos = 1000;

const google::protobuf::FieldDescriptor& maps_field(const Message& content) {
    return *content.GetDescriptor()->FindFieldByName("maps");
}

void add_map(Message& content, const Message& entry, std::string_view id) {
    Message& added = *content.GetReflection()->AddMessage(&content, &maps_field(content));
    added.CopyFrom(entry);
    added.GetReflection()->SetString(&added, id_field_of(maps_field(content)), std::string{id});
}

std::string text_of(const nlohmann::json& json) {
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

// A brace would begin an argument.
std::string as_message(std::string name) {
    std::ranges::replace(name, '{', '(');
    std::ranges::replace(name, '}', ')');
    return name;
}

}  // namespace

std::string map_file_of(const EditableMode& mode) { return fmt::format("{}/map.json", mode.rules.id()); }

Draft::Draft(const EditableMode& mode, std::filesystem::path folder, Manifest manifest,
             std::unique_ptr<MapDocument> document)
    : mode_(&mode), folder_(std::move(folder)), manifest_(std::move(manifest)), document_(std::move(document)) {}

void Draft::change(const std::function<void()>& edit, const std::string& series) {
    std::string before = document_->entry().SerializeAsString();
    edit();
    if (document_->entry().SerializeAsString() == before) return;
    if (series.empty() || series != series_) undone_by_.push_back(std::move(before));
    if (undone_by_.size() > kMostUndos) undone_by_.pop_front();
    redone_by_.clear();
    series_ = series;
    ++revision_;
    save();
}

void Draft::travel(History& from, History& to) {
    if (from.empty()) return;
    to.push_back(document_->entry().SerializeAsString());
    document_->entry().ParseFromString(from.back());
    from.pop_back();
    series_.clear();
    ++revision_;
    save();
}

void Draft::rename(const std::string& name) {
    const std::size_t first = name.find_first_not_of(' ');
    if (first == std::string::npos) return;
    manifest_.name = name.substr(first, name.find_last_not_of(' ') + 1 - first);
    save();
}

void Draft::save() {
    try {
        make_private_folder(folder_);
        for (const auto& [name, text] : files()) {
            if (saved_[name] == text) continue;
            write_file(folder_ / name, text);
            saved_[name] = text;
        }
        save_problem_.clear();
    } catch (const std::runtime_error& error) {
        save_problem_ = error.what();
    }
}

PackFiles Draft::files() const {
    const auto content = mode_->rules.blank_content();
    add_map(*content, document_->entry(), manifest_.id);
    nlohmann::json rules;
    rules["maps"] = field_as_json(*content, maps_field(*content));
    nlohmann::json words;
    words[mode_->map_name_key(manifest_.id)] = as_message(manifest_.name);
    return {{std::string{kManifestFile}, to_json_text(manifest_)},
            {map_file_of(*mode_), text_of(rules)},
            {fmt::format("{}en.json", kWordsFolder), text_of(words)}};
}

Review Draft::review(const ui::Dictionary& words) const {
    Review review{document_->mistakes(words)};
    std::ranges::stable_partition(review.mistakes, &Mistake::blocks);
    if (!review.mistakes.empty() && review.mistakes.front().blocks) return review;

    const auto content = mode_->rules.blank_content();
    content->ParseFromString(stock_rules().find(mode_->rules.id())->second->pack().content());
    add_map(*content, document_->entry(), kTrialMap);
    try {
        review.rules = mode_->rules.bind(*content);
    } catch (const ContentError& error) {
        review.mistakes.insert(review.mistakes.begin(),
                               {words("editor.mistake.refused", {{"detail", printable(error.what())}})});
    }
    return review;
}

std::unique_ptr<MapDocument> read_document(const EditableMode& mode, const ContentFile& file) {
    const auto content = mode.rules.blank_content();
    ContentReader{*content}.merge(file);
    const auto& access = *content->GetReflection();
    if (access.FieldSize(*content, &maps_field(*content)) != 1)
        throw ContentError{"maps", "must have exactly one map", file.name};
    std::unique_ptr<MapDocument> document = mode.blank();
    document->entry().CopyFrom(access.GetRepeatedMessage(*content, &maps_field(*content), 0));
    naming_file(file.name, [&] { document->check_shape(); });
    return document;
}

v1::MatchSetup trial_setup(const EditableMode& mode, const Rules& rules, const std::string& difficulty) {
    v1::MatchSetup setup;
    v1::MatchOptions& options = *setup.mutable_options();
    options.set_mode(std::string{mode.rules.id()});
    options.set_map(std::string{kTrialMap});
    options.set_difficulty(difficulty);
    *setup.mutable_host() = mode.open_profile(rules);
    setup.set_testing(true);
    return setup;
}

}  // namespace leyline::editor

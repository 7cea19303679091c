#include "shared/content/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "shared/content/content_merge.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline {
namespace {

std::string describe_content_error(const std::string& file, const std::string& field, const std::string& problem) {
    return printable((file.empty() ? "" : file + ": ") + (field.empty() ? "" : field + ": ") + problem, 2000);
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [text](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
    }
    return false;
}

// A reference that a removal leaves dangling usually stands in a stock file, while the cause is in the mod.
std::string removals_behind(const std::string& problem, const std::string& blamed_file,
                            const std::map<std::string, std::string>& file_of_field) {
    std::vector<std::string> all;
    std::vector<std::string> named;
    for (auto entry = file_of_field.lower_bound(std::string{kRemovalMark});
         entry != file_of_field.end() && entry->first.starts_with(kRemovalMark); ++entry) {
        const std::string path = entry->first.substr(kRemovalMark.size());
        const std::size_t id_at = path.rfind('[') + 1;
        all.push_back(fmt::format("{} removes {}", entry->second, path));
        if (has_word(problem, path.substr(id_at, path.size() - id_at - 1))) named.push_back(all.back());
    }
    // The stock content is sound by itself, so any of them may be the cause.
    const auto& causes = named.empty() && blamed_file.starts_with(kStockFilePrefix) ? all : named;
    return causes.empty() ? "" : fmt::format(" ({})", fmt::join(causes, "; "));
}

}  // namespace

ContentError::ContentError(std::string field, std::string problem, const std::string& file)
    : std::runtime_error(describe_content_error(file, field, problem)),
      field_(std::move(field)),
      problem_(std::move(problem)) {}

void ContentReader::merge(const ContentFile& file) { merge_file(*content_, file, file_of_field_, nullptr); }

ContentError ContentReader::with_file(const ContentError& error) const { return blame(error, file_of_field_); }

std::vector<ContentFile> read_content_files(const std::filesystem::path& folder) {
    std::vector<ContentFile> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() == ".json") files.push_back({entry.path().string(), read_file(entry.path())});
    }
    std::ranges::sort(files, {}, &ContentFile::name);
    return files;
}

ContentError blame(const ContentError& error, const std::map<std::string, std::string>& file_of_field) {
    std::string path = error.field();
    while (!path.empty() && !file_of_field.contains(path)) {
        const std::size_t cut = path.find_last_of(".[");
        path.resize(cut == std::string::npos ? 0 : cut);
    }
    const auto found = file_of_field.find(path);
    const std::string file = found != file_of_field.end() ? found->second : "";
    return {error.field(), error.problem() + removals_behind(error.problem(), file, file_of_field), file};
}

}  // namespace leyline

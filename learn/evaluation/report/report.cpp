#include "learn/evaluation/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "learn/evaluation/figures.hpp"
#include "learn/evaluation/report/breakdown.hpp"
#include "learn/evaluation/report/decision_study.hpp"
#include "learn/evaluation/report/html.hpp"
#include "learn/evaluation/report/mistakes.hpp"
#include "learn/evaluation/report/score_charts.hpp"
#include "learn/evaluation/report/style.hpp"
#include "learn/evaluation/report/summary_page.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxSlots = 100;

/// All that the page says about one group.
class Section {
 public:
  Section(const Group& group, std::span<const Example> examples, const Engine& engine, const Bootstrap& bootstrap)
      : group_(group), examples_(examples), engine_(engine), decisions_(study_decisions(group, bootstrap)) {
    for (const Series& series : score_series(group, examples, bootstrap.pools()))
      scores_.emplace_back(series, bootstrap);
  }

  std::string overview_row(std::size_t number) const {
    const bool is_calibrated = !scores_.empty() && scores_.back().name() == kCalibrated;
    const bool has_raw = scores_.size() > (is_calibrated ? 1 : 0);
    return fmt::format(R"(<tr><th><a href="#part{}">{}</a></th><td>{}</td>{}{}</tr>)", number, title(),
                       grouped(scores_.empty() ? 0 : scores_.front().metrics().count),
                       estimate_cell(has_raw ? scores_.front().estimate(&Metrics::nce) : Estimate(), decimal),
                       estimate_cell(is_calibrated ? scores_.back().estimate(&Metrics::nce) : Estimate(), decimal));
  }

  std::string html(std::size_t number) const {
    std::string html = fmt::format("<section id=\"part{}\"><h2>{}</h2>", number, title());
    if (!decisions_.empty()) {
      if (is_partly_decided(group_))
        html += "<p class=\"note\">These decisions are those of the results that have no slot.</p>";
      html += share_bar() + scrolling(decision_rows());
    }
    if (!scores_.empty()) {
      const std::optional<double> threshold = group_.level == Level::all_slots ? std::nullopt : lowest_accepted(group_);
      html += fmt::format("<div class=\"charts\">{}</div>\n", score_charts(scores_, threshold));
      html += "<h3>What other thresholds would do</h3>" + scrolling(threshold_rows()) + "<h3>Measures</h3>" +
              scrolling(metric_rows()) + left_out_note();
    }
    const std::string mistakes = group_.level == Level::all_slots ? "" : mistakes_table(group_, examples_, engine_);
    if (!mistakes.empty()) html += "<h3>The most confident mistakes</h3>" + scrolling(mistakes);
    return html + "</section>\n";
  }

 private:
  std::string title() const {
    std::string title = title_of(group_);
    title.front() = static_cast<char>(std::toupper(title.front()));
    return quoted_text(title);
  }

  std::string share_bar() const {
    std::string parts;
    for (const DecisionStudy& study : decisions_) {
      if (study.count == 0) continue;
      parts += fmt::format(R"(<span class="{}" style="flex:{:.4f}" title="{} {}"></span>)", study.style,
                           study.share.value, study.heading, percentage(study.share.value));
    }
    return fmt::format("<div class=\"shares\">{}</div>", parts);
  }

  std::string decision_rows() const {
    const bool has_silence = std::ranges::any_of(decisions_, [](const auto& study) { return study.unanswered > 0; });
    std::string html = "<table><tr><th>Decision</th><th>Count</th><th>Share</th><th>Labels</th><th>Wrong</th>";
    html += has_silence ? "<th>Unanswered</th></tr>" : "</tr>";
    for (const DecisionStudy& study : decisions_) {
      html += fmt::format(R"(<tr><th><i class="{}"></i>{}</th><td>{}</td>{}<td>{}</td>{}{}</tr>)", study.style,
                          study.heading, grouped(study.count), estimate_cell(study.share, percentage),
                          grouped(study.labelled), estimate_cell(study.error, percentage),
                          has_silence ? fmt::format("<td>{}</td>", grouped(study.unanswered)) : "");
    }
    return html + "</table>\n";
  }

  std::string left_out_note() const {
    const std::size_t left_out = label_count(group_) - scores_.front().metrics().count;
    if (left_out == 0) return {};
    return fmt::format("<p class=\"note\">Labels that were left out because they lack one of these scores: {}.</p>",
                       grouped(left_out));
  }

  std::string threshold_rows() const {
    std::string html = "<table><tr><th>Accept from</th>";
    for (const double threshold : ScoreStudy::kRoundThresholds) html += fmt::format("<th>{}</th>", threshold);
    html += "</tr>";
    for (const ScoreStudy& study : scores_) {
      std::string shares;
      std::string errors;
      for (const double threshold : ScoreStudy::kRoundThresholds) {
        shares += estimate_cell(study.share_accepted(threshold), percentage);
        errors += estimate_cell(study.error_of_accepted(threshold), percentage);
      }
      html += fmt::format("<tr><th>{}: accepted</th>{}</tr><tr><td>wrong among those</td>{}</tr>", study.name(), shares,
                          errors);
    }
    return html + "</table>\n";
  }

  std::string metric_rows() const {
    std::string html = "<table><tr><th>Score</th><th>Labels</th><th>Wrong</th>";
    for (const MetricColumn& column : kMetricColumns) {
      html += fmt::format(R"(<th title="{}">{}</th>)", column.meaning, column.heading);
    }
    html += "</tr>";
    for (const ScoreStudy& study : scores_) {
      html += fmt::format("<tr><th>{}</th><td>{}</td>{}", study.name(), grouped(study.metrics().count),
                          estimate_cell(study.estimate(&Metrics::error_rate), percentage));
      for (const MetricColumn& column : kMetricColumns)
        html += estimate_cell(study.estimate(column.member), column.print);
      html += "</tr>";
    }
    return html + "</table>\n";
  }

  const Group& group_;
  std::span<const Example> examples_;
  const Engine& engine_;
  std::vector<DecisionStudy> decisions_;
  std::vector<ScoreStudy> scores_;
};

/// The commonest slots first, and words last.
std::vector<const Group*> reading_order(std::span<const Group> groups) {
  std::vector<const Group*> order;
  for (const Group& group : groups) {
    if (group.level == Level::slot) order.push_back(&group);
  }
  std::ranges::stable_sort(order, std::greater(), [](const Group* group) { return group->outcomes.size(); });
  order.resize(std::min(order.size(), kMaxSlots));
  for (const Level level : {Level::all_slots, Level::results, Level::words}) {
    const auto found = std::ranges::find(groups, level, &Group::level);
    if (found != groups.end() && !is_repetition(*found, groups)) order.push_back(&*found);
  }
  return order;
}

std::string page_header(const ReportHeading& heading, std::size_t turns) {
  constexpr std::size_t kNamedLogs = 3;
  const std::size_t named = std::min(heading.logs.size(), kNamedLogs);
  std::string logs;
  for (const std::string& log : std::span(heading.logs).first(named)) {
    logs += (logs.empty() ? "" : ", ") + log.substr(log.rfind('/') + 1);
  }
  if (named < heading.logs.size()) logs += fmt::format(" and {} more", grouped(heading.logs.size() - named));
  return fmt::format("<header><h1>Confidence report</h1><p>{} · {} turn{} · {}</p></header>\n", quoted_text(logs),
                     grouped(turns), turns == 1 ? "" : "s",
                     heading.model.empty() ? "no model yet" : "model " + escaped(heading.model));
}

std::string page_footer(const ReportHeading& heading, std::span<const Group> groups, const Bootstrap& bootstrap) {
  std::string html = "<footer><h3>How to read this page</h3><dl>";
  for (const MetricColumn& column : kMetricColumns)
    html += fmt::format("<dt>{}</dt><dd>{}</dd>", column.heading, column.meaning);
  html += fmt::format(
      "</dl><p>Small figures, bands and bars are 95% intervals, from {} resamplings of {}. The answer to an audit also "
      "stands for the similar values that were not audited. Raw and calibrated scores are measured on the same "
      "labels.</p>",
      Bootstrap::kResamplings,
      bootstrap.draws_stretches() ? "stretches of the log, which has few callers" : "the callers");
  if (std::cmp_greater(std::ranges::count(groups, Level::slot, &Group::level), kMaxSlots)) {
    html += fmt::format("<p>Only the {} commonest slots are shown one by one.</p>", kMaxSlots);
  }
  for (const std::string& note : heading.notes) html += fmt::format("<p>{}</p>", escaped(note));
  return html + "</footer>\n";
}

}  // namespace

std::string html_report(const ReportHeading& heading, const EvaluationRun& run, const Bootstrap& bootstrap) {
  const std::span<const Group> groups = run.groups;
  std::string overview;
  std::string sections;
  for (std::size_t number = 1; const Group* group : reading_order(groups)) {
    const Section section(*group, run.log.examples, *run.engine, bootstrap);
    overview += section.overview_row(number);
    sections += section.html(number++);
  }
  return fmt::format(R"({}<style>{}</style></head><body>
<div class="summary">{}{}</div>
{}<section><h2>How informative the scores are</h2><div class="scroll"><table>
<tr><th></th><th>Labels</th><th>NCE, raw</th><th>NCE, calibrated</th></tr>{}</table></div>
<p class="note">NCE is normalized cross entropy. 1 is perfect, 0 is no better than a constant score, and below 0
the scores mislead.</p>
</section>
{}{}</body></html>
)",
                     kReportFile.opening, kReportStyle, page_header(heading, run.summary.credence.turns),
                     summary_page(run.summary, heading.warnings), breakdown_sections(run.summary), overview, sections,
                     page_footer(heading, groups, bootstrap));
}

}  // namespace credence

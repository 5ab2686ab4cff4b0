"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.LinodeProvider = void 0;
const cdktf = require("cdktf");
class LinodeProvider extends cdktf.TerraformProvider {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode", importId: importFromId, provider });
    }
    constructor(scope, id, config = {}) {
        super(scope, id, {
            terraformResourceType: 'linode',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            terraformProviderSource: 'registry.terraform.io/linode/linode'
        });
        this._apiCaPath = config.apiCaPath;
        this._apiVersion = config.apiVersion;
        this._configPath = config.configPath;
        this._configProfile = config.configProfile;
        this._disableInternalCache = config.disableInternalCache;
        this._eventPollMs = config.eventPollMs;
        this._lkeEventPollMs = config.lkeEventPollMs;
        this._lkeNodeReadyPollMs = config.lkeNodeReadyPollMs;
        this._maxRetryDelayMs = config.maxRetryDelayMs;
        this._minRetryDelayMs = config.minRetryDelayMs;
        this._objAccessKey = config.objAccessKey;
        this._objBucketForceDelete = config.objBucketForceDelete;
        this._objSecretKey = config.objSecretKey;
        this._objUseTempKeys = config.objUseTempKeys;
        this._skipImplicitReboots = config.skipImplicitReboots;
        this._skipInstanceDeletePoll = config.skipInstanceDeletePoll;
        this._skipInstanceReadyPoll = config.skipInstanceReadyPoll;
        this._token = config.token;
        this._uaPrefix = config.uaPrefix;
        this._url = config.url;
        this._alias = config.alias;
    }
    get apiCaPath() {
        return this._apiCaPath;
    }
    set apiCaPath(value) {
        this._apiCaPath = value;
    }
    resetApiCaPath() {
        this._apiCaPath = undefined;
    }
    get apiCaPathInput() {
        return this._apiCaPath;
    }
    get apiVersion() {
        return this._apiVersion;
    }
    set apiVersion(value) {
        this._apiVersion = value;
    }
    resetApiVersion() {
        this._apiVersion = undefined;
    }
    get apiVersionInput() {
        return this._apiVersion;
    }
    get configPath() {
        return this._configPath;
    }
    set configPath(value) {
        this._configPath = value;
    }
    resetConfigPath() {
        this._configPath = undefined;
    }
    get configPathInput() {
        return this._configPath;
    }
    get configProfile() {
        return this._configProfile;
    }
    set configProfile(value) {
        this._configProfile = value;
    }
    resetConfigProfile() {
        this._configProfile = undefined;
    }
    get configProfileInput() {
        return this._configProfile;
    }
    get disableInternalCache() {
        return this._disableInternalCache;
    }
    set disableInternalCache(value) {
        this._disableInternalCache = value;
    }
    resetDisableInternalCache() {
        this._disableInternalCache = undefined;
    }
    get disableInternalCacheInput() {
        return this._disableInternalCache;
    }
    get eventPollMs() {
        return this._eventPollMs;
    }
    set eventPollMs(value) {
        this._eventPollMs = value;
    }
    resetEventPollMs() {
        this._eventPollMs = undefined;
    }
    get eventPollMsInput() {
        return this._eventPollMs;
    }
    get lkeEventPollMs() {
        return this._lkeEventPollMs;
    }
    set lkeEventPollMs(value) {
        this._lkeEventPollMs = value;
    }
    resetLkeEventPollMs() {
        this._lkeEventPollMs = undefined;
    }
    get lkeEventPollMsInput() {
        return this._lkeEventPollMs;
    }
    get lkeNodeReadyPollMs() {
        return this._lkeNodeReadyPollMs;
    }
    set lkeNodeReadyPollMs(value) {
        this._lkeNodeReadyPollMs = value;
    }
    resetLkeNodeReadyPollMs() {
        this._lkeNodeReadyPollMs = undefined;
    }
    get lkeNodeReadyPollMsInput() {
        return this._lkeNodeReadyPollMs;
    }
    get maxRetryDelayMs() {
        return this._maxRetryDelayMs;
    }
    set maxRetryDelayMs(value) {
        this._maxRetryDelayMs = value;
    }
    resetMaxRetryDelayMs() {
        this._maxRetryDelayMs = undefined;
    }
    get maxRetryDelayMsInput() {
        return this._maxRetryDelayMs;
    }
    get minRetryDelayMs() {
        return this._minRetryDelayMs;
    }
    set minRetryDelayMs(value) {
        this._minRetryDelayMs = value;
    }
    resetMinRetryDelayMs() {
        this._minRetryDelayMs = undefined;
    }
    get minRetryDelayMsInput() {
        return this._minRetryDelayMs;
    }
    get objAccessKey() {
        return this._objAccessKey;
    }
    set objAccessKey(value) {
        this._objAccessKey = value;
    }
    resetObjAccessKey() {
        this._objAccessKey = undefined;
    }
    get objAccessKeyInput() {
        return this._objAccessKey;
    }
    get objBucketForceDelete() {
        return this._objBucketForceDelete;
    }
    set objBucketForceDelete(value) {
        this._objBucketForceDelete = value;
    }
    resetObjBucketForceDelete() {
        this._objBucketForceDelete = undefined;
    }
    get objBucketForceDeleteInput() {
        return this._objBucketForceDelete;
    }
    get objSecretKey() {
        return this._objSecretKey;
    }
    set objSecretKey(value) {
        this._objSecretKey = value;
    }
    resetObjSecretKey() {
        this._objSecretKey = undefined;
    }
    get objSecretKeyInput() {
        return this._objSecretKey;
    }
    get objUseTempKeys() {
        return this._objUseTempKeys;
    }
    set objUseTempKeys(value) {
        this._objUseTempKeys = value;
    }
    resetObjUseTempKeys() {
        this._objUseTempKeys = undefined;
    }
    get objUseTempKeysInput() {
        return this._objUseTempKeys;
    }
    get skipImplicitReboots() {
        return this._skipImplicitReboots;
    }
    set skipImplicitReboots(value) {
        this._skipImplicitReboots = value;
    }
    resetSkipImplicitReboots() {
        this._skipImplicitReboots = undefined;
    }
    get skipImplicitRebootsInput() {
        return this._skipImplicitReboots;
    }
    get skipInstanceDeletePoll() {
        return this._skipInstanceDeletePoll;
    }
    set skipInstanceDeletePoll(value) {
        this._skipInstanceDeletePoll = value;
    }
    resetSkipInstanceDeletePoll() {
        this._skipInstanceDeletePoll = undefined;
    }
    get skipInstanceDeletePollInput() {
        return this._skipInstanceDeletePoll;
    }
    get skipInstanceReadyPoll() {
        return this._skipInstanceReadyPoll;
    }
    set skipInstanceReadyPoll(value) {
        this._skipInstanceReadyPoll = value;
    }
    resetSkipInstanceReadyPoll() {
        this._skipInstanceReadyPoll = undefined;
    }
    get skipInstanceReadyPollInput() {
        return this._skipInstanceReadyPoll;
    }
    get token() {
        return this._token;
    }
    set token(value) {
        this._token = value;
    }
    resetToken() {
        this._token = undefined;
    }
    get tokenInput() {
        return this._token;
    }
    get uaPrefix() {
        return this._uaPrefix;
    }
    set uaPrefix(value) {
        this._uaPrefix = value;
    }
    resetUaPrefix() {
        this._uaPrefix = undefined;
    }
    get uaPrefixInput() {
        return this._uaPrefix;
    }
    get url() {
        return this._url;
    }
    set url(value) {
        this._url = value;
    }
    resetUrl() {
        this._url = undefined;
    }
    get urlInput() {
        return this._url;
    }
    get alias() {
        return this._alias;
    }
    set alias(value) {
        this._alias = value;
    }
    resetAlias() {
        this._alias = undefined;
    }
    get aliasInput() {
        return this._alias;
    }
    synthesizeAttributes() {
        return {
            api_ca_path: cdktf.stringToTerraform(this._apiCaPath),
            api_version: cdktf.stringToTerraform(this._apiVersion),
            config_path: cdktf.stringToTerraform(this._configPath),
            config_profile: cdktf.stringToTerraform(this._configProfile),
            disable_internal_cache: cdktf.booleanToTerraform(this._disableInternalCache),
            event_poll_ms: cdktf.numberToTerraform(this._eventPollMs),
            lke_event_poll_ms: cdktf.numberToTerraform(this._lkeEventPollMs),
            lke_node_ready_poll_ms: cdktf.numberToTerraform(this._lkeNodeReadyPollMs),
            max_retry_delay_ms: cdktf.numberToTerraform(this._maxRetryDelayMs),
            min_retry_delay_ms: cdktf.numberToTerraform(this._minRetryDelayMs),
            obj_access_key: cdktf.stringToTerraform(this._objAccessKey),
            obj_bucket_force_delete: cdktf.booleanToTerraform(this._objBucketForceDelete),
            obj_secret_key: cdktf.stringToTerraform(this._objSecretKey),
            obj_use_temp_keys: cdktf.booleanToTerraform(this._objUseTempKeys),
            skip_implicit_reboots: cdktf.booleanToTerraform(this._skipImplicitReboots),
            skip_instance_delete_poll: cdktf.booleanToTerraform(this._skipInstanceDeletePoll),
            skip_instance_ready_poll: cdktf.booleanToTerraform(this._skipInstanceReadyPoll),
            token: cdktf.stringToTerraform(this._token),
            ua_prefix: cdktf.stringToTerraform(this._uaPrefix),
            url: cdktf.stringToTerraform(this._url),
            alias: cdktf.stringToTerraform(this._alias),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            api_ca_path: {
                value: cdktf.stringToHclTerraform(this._apiCaPath),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            api_version: {
                value: cdktf.stringToHclTerraform(this._apiVersion),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            config_path: {
                value: cdktf.stringToHclTerraform(this._configPath),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            config_profile: {
                value: cdktf.stringToHclTerraform(this._configProfile),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            disable_internal_cache: {
                value: cdktf.booleanToHclTerraform(this._disableInternalCache),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            event_poll_ms: {
                value: cdktf.numberToHclTerraform(this._eventPollMs),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            lke_event_poll_ms: {
                value: cdktf.numberToHclTerraform(this._lkeEventPollMs),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            lke_node_ready_poll_ms: {
                value: cdktf.numberToHclTerraform(this._lkeNodeReadyPollMs),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            max_retry_delay_ms: {
                value: cdktf.numberToHclTerraform(this._maxRetryDelayMs),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            min_retry_delay_ms: {
                value: cdktf.numberToHclTerraform(this._minRetryDelayMs),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            obj_access_key: {
                value: cdktf.stringToHclTerraform(this._objAccessKey),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            obj_bucket_force_delete: {
                value: cdktf.booleanToHclTerraform(this._objBucketForceDelete),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            obj_secret_key: {
                value: cdktf.stringToHclTerraform(this._objSecretKey),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            obj_use_temp_keys: {
                value: cdktf.booleanToHclTerraform(this._objUseTempKeys),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            skip_implicit_reboots: {
                value: cdktf.booleanToHclTerraform(this._skipImplicitReboots),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            skip_instance_delete_poll: {
                value: cdktf.booleanToHclTerraform(this._skipInstanceDeletePoll),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            skip_instance_ready_poll: {
                value: cdktf.booleanToHclTerraform(this._skipInstanceReadyPoll),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            token: {
                value: cdktf.stringToHclTerraform(this._token),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            ua_prefix: {
                value: cdktf.stringToHclTerraform(this._uaPrefix),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            url: {
                value: cdktf.stringToHclTerraform(this._url),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            alias: {
                value: cdktf.stringToHclTerraform(this._alias),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.LinodeProvider = LinodeProvider;
LinodeProvider.tfResourceType = "linode";

"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NodebalancerConfigA = exports.NodebalancerConfigNodeStatusList = exports.NodebalancerConfigNodeStatusOutputReference = void 0;
exports.nodebalancerConfigNodeStatusToTerraform = nodebalancerConfigNodeStatusToTerraform;
exports.nodebalancerConfigNodeStatusToHclTerraform = nodebalancerConfigNodeStatusToHclTerraform;
const cdktf = require("cdktf");
function nodebalancerConfigNodeStatusToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function nodebalancerConfigNodeStatusToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class NodebalancerConfigNodeStatusOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get down() {
        return this.getNumberAttribute('down');
    }
    get up() {
        return this.getNumberAttribute('up');
    }
}
exports.NodebalancerConfigNodeStatusOutputReference = NodebalancerConfigNodeStatusOutputReference;
class NodebalancerConfigNodeStatusList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new NodebalancerConfigNodeStatusOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.NodebalancerConfigNodeStatusList = NodebalancerConfigNodeStatusList;
class NodebalancerConfigA extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_nodebalancer_config", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_nodebalancer_config',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._nodeStatus = new NodebalancerConfigNodeStatusList(this, "node_status", false);
        this._algorithm = config.algorithm;
        this._check = config.check;
        this._checkAttempts = config.checkAttempts;
        this._checkBody = config.checkBody;
        this._checkInterval = config.checkInterval;
        this._checkPassive = config.checkPassive;
        this._checkPath = config.checkPath;
        this._checkTimeout = config.checkTimeout;
        this._cipherSuite = config.cipherSuite;
        this._nodebalancerId = config.nodebalancerId;
        this._port = config.port;
        this._protocol = config.protocol;
        this._proxyProtocol = config.proxyProtocol;
        this._sslCert = config.sslCert;
        this._sslKey = config.sslKey;
        this._stickiness = config.stickiness;
    }
    get algorithm() {
        return this.getStringAttribute('algorithm');
    }
    set algorithm(value) {
        this._algorithm = value;
    }
    resetAlgorithm() {
        this._algorithm = undefined;
    }
    get algorithmInput() {
        return this._algorithm;
    }
    get check() {
        return this.getStringAttribute('check');
    }
    set check(value) {
        this._check = value;
    }
    resetCheck() {
        this._check = undefined;
    }
    get checkInput() {
        return this._check;
    }
    get checkAttempts() {
        return this.getNumberAttribute('check_attempts');
    }
    set checkAttempts(value) {
        this._checkAttempts = value;
    }
    resetCheckAttempts() {
        this._checkAttempts = undefined;
    }
    get checkAttemptsInput() {
        return this._checkAttempts;
    }
    get checkBody() {
        return this.getStringAttribute('check_body');
    }
    set checkBody(value) {
        this._checkBody = value;
    }
    resetCheckBody() {
        this._checkBody = undefined;
    }
    get checkBodyInput() {
        return this._checkBody;
    }
    get checkInterval() {
        return this.getNumberAttribute('check_interval');
    }
    set checkInterval(value) {
        this._checkInterval = value;
    }
    resetCheckInterval() {
        this._checkInterval = undefined;
    }
    get checkIntervalInput() {
        return this._checkInterval;
    }
    get checkPassive() {
        return this.getBooleanAttribute('check_passive');
    }
    set checkPassive(value) {
        this._checkPassive = value;
    }
    resetCheckPassive() {
        this._checkPassive = undefined;
    }
    get checkPassiveInput() {
        return this._checkPassive;
    }
    get checkPath() {
        return this.getStringAttribute('check_path');
    }
    set checkPath(value) {
        this._checkPath = value;
    }
    resetCheckPath() {
        this._checkPath = undefined;
    }
    get checkPathInput() {
        return this._checkPath;
    }
    get checkTimeout() {
        return this.getNumberAttribute('check_timeout');
    }
    set checkTimeout(value) {
        this._checkTimeout = value;
    }
    resetCheckTimeout() {
        this._checkTimeout = undefined;
    }
    get checkTimeoutInput() {
        return this._checkTimeout;
    }
    get cipherSuite() {
        return this.getStringAttribute('cipher_suite');
    }
    set cipherSuite(value) {
        this._cipherSuite = value;
    }
    resetCipherSuite() {
        this._cipherSuite = undefined;
    }
    get cipherSuiteInput() {
        return this._cipherSuite;
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get nodeStatus() {
        return this._nodeStatus;
    }
    get nodebalancerId() {
        return this.getNumberAttribute('nodebalancer_id');
    }
    set nodebalancerId(value) {
        this._nodebalancerId = value;
    }
    get nodebalancerIdInput() {
        return this._nodebalancerId;
    }
    get port() {
        return this.getNumberAttribute('port');
    }
    set port(value) {
        this._port = value;
    }
    resetPort() {
        this._port = undefined;
    }
    get portInput() {
        return this._port;
    }
    get protocol() {
        return this.getStringAttribute('protocol');
    }
    set protocol(value) {
        this._protocol = value;
    }
    resetProtocol() {
        this._protocol = undefined;
    }
    get protocolInput() {
        return this._protocol;
    }
    get proxyProtocol() {
        return this.getStringAttribute('proxy_protocol');
    }
    set proxyProtocol(value) {
        this._proxyProtocol = value;
    }
    resetProxyProtocol() {
        this._proxyProtocol = undefined;
    }
    get proxyProtocolInput() {
        return this._proxyProtocol;
    }
    get sslCert() {
        return this.getStringAttribute('ssl_cert');
    }
    set sslCert(value) {
        this._sslCert = value;
    }
    resetSslCert() {
        this._sslCert = undefined;
    }
    get sslCertInput() {
        return this._sslCert;
    }
    get sslCommonname() {
        return this.getStringAttribute('ssl_commonname');
    }
    get sslFingerprint() {
        return this.getStringAttribute('ssl_fingerprint');
    }
    get sslKey() {
        return this.getStringAttribute('ssl_key');
    }
    set sslKey(value) {
        this._sslKey = value;
    }
    resetSslKey() {
        this._sslKey = undefined;
    }
    get sslKeyInput() {
        return this._sslKey;
    }
    get stickiness() {
        return this.getStringAttribute('stickiness');
    }
    set stickiness(value) {
        this._stickiness = value;
    }
    resetStickiness() {
        this._stickiness = undefined;
    }
    get stickinessInput() {
        return this._stickiness;
    }
    synthesizeAttributes() {
        return {
            algorithm: cdktf.stringToTerraform(this._algorithm),
            check: cdktf.stringToTerraform(this._check),
            check_attempts: cdktf.numberToTerraform(this._checkAttempts),
            check_body: cdktf.stringToTerraform(this._checkBody),
            check_interval: cdktf.numberToTerraform(this._checkInterval),
            check_passive: cdktf.booleanToTerraform(this._checkPassive),
            check_path: cdktf.stringToTerraform(this._checkPath),
            check_timeout: cdktf.numberToTerraform(this._checkTimeout),
            cipher_suite: cdktf.stringToTerraform(this._cipherSuite),
            nodebalancer_id: cdktf.numberToTerraform(this._nodebalancerId),
            port: cdktf.numberToTerraform(this._port),
            protocol: cdktf.stringToTerraform(this._protocol),
            proxy_protocol: cdktf.stringToTerraform(this._proxyProtocol),
            ssl_cert: cdktf.stringToTerraform(this._sslCert),
            ssl_key: cdktf.stringToTerraform(this._sslKey),
            stickiness: cdktf.stringToTerraform(this._stickiness),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            algorithm: {
                value: cdktf.stringToHclTerraform(this._algorithm),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            check: {
                value: cdktf.stringToHclTerraform(this._check),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            check_attempts: {
                value: cdktf.numberToHclTerraform(this._checkAttempts),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            check_body: {
                value: cdktf.stringToHclTerraform(this._checkBody),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            check_interval: {
                value: cdktf.numberToHclTerraform(this._checkInterval),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            check_passive: {
                value: cdktf.booleanToHclTerraform(this._checkPassive),
                isBlock: false,
                type: "simple",
                storageClassType: "boolean",
            },
            check_path: {
                value: cdktf.stringToHclTerraform(this._checkPath),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            check_timeout: {
                value: cdktf.numberToHclTerraform(this._checkTimeout),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            cipher_suite: {
                value: cdktf.stringToHclTerraform(this._cipherSuite),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            nodebalancer_id: {
                value: cdktf.numberToHclTerraform(this._nodebalancerId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            port: {
                value: cdktf.numberToHclTerraform(this._port),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            protocol: {
                value: cdktf.stringToHclTerraform(this._protocol),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            proxy_protocol: {
                value: cdktf.stringToHclTerraform(this._proxyProtocol),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            ssl_cert: {
                value: cdktf.stringToHclTerraform(this._sslCert),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            ssl_key: {
                value: cdktf.stringToHclTerraform(this._sslKey),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            stickiness: {
                value: cdktf.stringToHclTerraform(this._stickiness),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.NodebalancerConfigA = NodebalancerConfigA;
NodebalancerConfigA.tfResourceType = "linode_nodebalancer_config";
